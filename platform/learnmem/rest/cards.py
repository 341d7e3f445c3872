"""REST routes for children's sign-in cards."""

from ninja import Query

from learnmem.children import cards
from learnmem.children.shapes import CardInfo, CardReset, Cards, NewCards, OfClass
from learnmem.web.rest import Call, route
from learnmem.web.rules import Who


@route("GET", "/cards", Who.ADULT)
def list_cards(request: Call, of: Query[OfClass]) -> Cards:
    """Read a family's or a class's code and cards.

    A card is listed if you hold `manage` and `learn` on every Project that it opens.
    """
    return cards.list_cards(request.auth, of)


@route("POST", "/cards", Who.ADULT)
def make_cards(request: Call, body: NewCards) -> Cards:
    """Make a card for each child who has none."""
    return cards.make_cards(request.auth, body)


@route("POST", "/cards/{card}/reset", Who.ADULT)
def reset_card(request: Call, card: str, body: CardReset) -> CardInfo:
    """Give a card a new PIN or new pictures, unlock it, and sign the child out."""
    return cards.reset_card(request.auth, card, body)


@route("POST", "/cards/{card}/unlock", Who.ADULT)
def unlock_card(request: Call, card: str) -> CardInfo:
    """Clear a card's wrong tries, and keep its PIN or pictures."""
    return cards.unlock_card(request.auth, card)


@route("POST", "/card-codes", Who.ADULT)
def renew_code(request: Call, body: OfClass) -> Cards:
    """Replace a family's or a class's code."""
    return cards.renew_code(request.auth, body)
