"""A card's PIN or pictures. Deriving them lets a card be printed again, with nothing stored."""

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from learnmem.learners.models import Card
from learnmem.learners.schemas import Style

PIN_LENGTH = 4
PICTURES_TO_PICK = 3
PICTURES = {
    "cat": ("🐱", _("Cat")),
    "fish": ("🐟", _("Fish")),
    "frog": ("🐸", _("Frog")),
    "bee": ("🐝", _("Bee")),
    "apple": ("🍎", _("Apple")),
    "banana": ("🍌", _("Banana")),
    "tree": ("🌳", _("Tree")),
    "moon": ("🌙", _("Moon")),
    "car": ("🚗", _("Car")),
    "rocket": ("🚀", _("Rocket")),
    "ball": ("⚽", _("Ball")),
    "guitar": ("🎸", _("Guitar")),
}


def secret_of(card: Card) -> list[str]:
    number = int.from_bytes(salted_hmac("card", card.id + card.salt, algorithm="sha256").digest())
    if card.style == Style.PIN:
        return list(f"{number % 10**PIN_LENGTH:0{PIN_LENGTH}}")
    left, picked = list(PICTURES), []
    for _pick in range(PICTURES_TO_PICK):
        number, place = divmod(number, len(left))
        picked.append(left.pop(place))
    return picked
