"""REST routes for children's sign-in cards."""

from learnmem.children import cards
from learnmem.children.shapes import CardInfo, CardReset, Cards, NewCards, OfClass
from learnmem.web.rest.operations import Call, operation
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who


@operation(Who.ADULT)
def list_cards(request: Call, of: Query[OfClass]) -> Cards:
    """Read a family's or a class's code and cards.

    A card is listed if you hold `manage` and `learn` on every Project that it opens.
    """
    return cards.list_cards(request.auth, of)


@operation(Who.ADULT)
def make_cards(request: Call, body: NewCards) -> Cards:
    """Make a card for each child who has none."""
    return cards.make_cards(request.auth, body)


@operation(Who.ADULT)
def reset_card(request: Call, card: str, body: CardReset) -> CardInfo:
    """Give a card a new PIN or new pictures, unlock it, and sign the child out."""
    return cards.reset_card(request.auth, card, body)


@operation(Who.ADULT)
def unlock_card(request: Call, card: str) -> CardInfo:
    """Clear a card's wrong tries, and keep its PIN or pictures."""
    return cards.unlock_card(request.auth, card)


@operation(Who.ADULT)
def renew_code(request: Call, body: OfClass) -> Cards:
    """Replace a family's or a class's code."""
    return cards.renew_code(request.auth, body)
