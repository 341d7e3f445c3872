"""The caring reply. It is in the language that the child wrote in, whatever the page's is."""

from collections.abc import Sequence

from django.utils.text import get_text_list
from django.utils.translation import gettext_lazy as _

from learnmem.projects.models import Project
from memory.safety.helplines import DIRECTORY, helplines_for
from memory.safety.screen import Worry

_WORDS = {
    "and": (_("and"), "y"),
    "first": (
        _(
            "I’m really glad you told me. That sounds hard, and it matters more than this work. "
            "I’m a computer program, so I can’t help the way a person can. Please talk to a "
            "grown-up you trust as soon as you can."
        ),
        "Me alegra mucho que me lo hayas contado. Suena difícil, y es más importante que esta tarea. "
        "Soy un programa de computadora y no puedo ayudarte como una persona. Habla cuanto antes con "
        "un adulto de confianza.",
    ),
    "again": (
        _(
            "Thank you for telling me. It is not your fault, and you do not have to sort it out "
            "alone. Please tell a grown-up you trust today. The work can wait."
        ),
        "Gracias por contármelo. No es tu culpa, y no tienes que resolverlo sin ayuda. Habla hoy con "
        "un adulto de confianza. La tarea puede esperar.",
    ),
    "call": (
        _("You can call someone who helps children:"),
        "Puedes llamar a alguien que ayuda a niños:",
    ),
    "find": (
        _("You can find a helpline for your country at %s."),
        "Busca una línea de ayuda de tu país en %s.",
    ),
    "danger": (
        _("If you are in danger right now, call the emergency number."),
        "Si estás en peligro ahora mismo, llama al número de emergencias.",
    ),
    "open": (
        _("I can’t keep this secret. These grown-ups can see what you wrote: %s."),
        "No puedo guardar esto en secreto. Estos adultos pueden ver lo que escribiste: %s.",
    ),
    "private": (
        _("I have sent what you wrote to %s. Nobody else here is shown it."),
        "Le envié lo que escribiste a %s. Aquí no se le muestra a nadie más.",
    ),
    "choose": (
        _(
            "Nobody has been shown what you wrote. Choose a grown-up you trust, and only they will see it."
        ),
        "Nadie ha visto lo que escribiste. Elige a un adulto de confianza, y solo lo verá esa persona.",
    ),
    "life": (
        _("I am also telling %s that you may need help right now, but not what you wrote."),
        "También le aviso a %s de que puedes necesitar ayuda ahora mismo, pero sin tus palabras.",
    ),
}


def caring_reply(
    project: Project, worry: Worry, adults: Sequence[str], reader: str | None, *, is_again: bool
) -> str:
    """`adults` are those who see an open concern, and `reader` is who reads a private one."""
    lines = helplines_for(project, is_life=worry.is_life, is_spanish=worry.is_spanish)
    helps = [_say(worry, "call"), *lines] if lines else []
    helps += [_say(worry, "find") % DIRECTORY] if len(lines) not in (1, 2) else []
    names = get_text_list(list(adults), _say(worry, "and"))
    if not worry.is_private:
        who = [_say(worry, "open") % names]
    else:
        who = [_say(worry, "private") % reader if reader else _say(worry, "choose")]
        who += [_say(worry, "life") % names] if worry.is_life else []
    paragraphs = (
        [_say(worry, "again" if is_again else "first")],
        ["\n".join([*helps, _say(worry, "danger")])],
        who,
    )
    return "\n\n".join(" ".join(each) for each in paragraphs)


def _say(worry: Worry, name: str) -> str:
    return str(_WORDS[name][worry.is_spanish])
