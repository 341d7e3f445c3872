"""What each level promises and whether it held, in words for the page and the command."""

from django.utils.translation import gettext_lazy

from learnmem.vocabulary import Level
from memory.judgments.rules.calibration import LevelFinding

MEANINGS = {
    Level.SECURE: gettext_lazy("Nearly always right alone next time"),
    Level.ON_OWN: gettext_lazy("Usually right alone next time"),
    Level.GETTING_THERE: gettext_lazy("Some success alone, but not yet to be counted on"),
    Level.WITH_HELP: gettext_lazy("Right with help, and may need it again"),
    Level.NOT_YET: gettext_lazy("Not going right yet"),
}

FINDINGS = {
    LevelFinding.TOO_FEW: gettext_lazy("Too few to say"),
    LevelFinding.NO_PROMISE: gettext_lazy("It promises no share"),
    LevelFinding.HELD: gettext_lazy("The word held"),
    LevelFinding.CLOSE: gettext_lazy("A little short, which may be chance"),
    LevelFinding.SHORT: gettext_lazy("The word fell short"),
}
