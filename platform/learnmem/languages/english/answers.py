"""English words in answers."""

from learnmem.languages.answers import Answers

ANSWERS = Answers()
