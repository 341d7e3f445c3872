"""REST operations for learners and their sign-in cards."""

from learnmem.learners.schemas import CardInfo, CardReset, Cards, NewCards, OfClass
from learnmem.learners.services import cards
from learnmem.projects.schemas import LearnerInfo, LearnerName
from learnmem.projects.services import learners
from learnmem.schemas import Listing, Paging
from learnmem.web.rest.operations import ApiRequest, operation
from learnmem.web.rest.pagination import listing
from learnmem.web.rest.parameters import Query
from learnmem.web.rules import Who


@operation(Who.ADULT)
def list_learners(request: ApiRequest, paging: Query[Paging]) -> Listing[LearnerInfo]:
    """List the children whose Projects you hold anything on, and those that you added."""
    return listing(request, learners.list_learners(request.auth), paging)


@operation(Who.ADULT, status=201)
def add_learner(request: ApiRequest, body: LearnerName) -> LearnerInfo:
    """Add a child. Give their id as a Project's `learner`."""
    return learners.add_learner(request.auth, body)


@operation(Who.ADULT)
def get_learner(request: ApiRequest, learner: str) -> LearnerInfo:
    """Read a learner."""
    return learners.get_learner(request.auth, learner)


@operation(Who.ADULT)
def rename_learner(request: ApiRequest, learner: str, body: LearnerName) -> LearnerInfo:
    """Rename a learner, in each of their Projects that you manage."""
    return learners.rename_learner(request.auth, learner, body)


@operation(Who.ADULT)
def list_cards(request: ApiRequest, of: Query[OfClass]) -> Cards:
    """Read a family's or a class's code and cards.

    A card is listed if you hold `manage` and `learn` on every Project that it opens.
    """
    return cards.list_cards(request.auth, of)


@operation(Who.ADULT)
def make_cards(request: ApiRequest, body: NewCards) -> Cards:
    """Make a card for each child who has none."""
    return cards.make_cards(request.auth, body)


@operation(Who.ADULT)
def reset_card(request: ApiRequest, card: str, body: CardReset) -> CardInfo:
    """Give a card a new PIN or new pictures, unlock it, and sign the child out."""
    return cards.reset_card(request.auth, card, body)


@operation(Who.ADULT)
def unlock_card(request: ApiRequest, card: str) -> CardInfo:
    """Clear a card's wrong tries, and keep its PIN or pictures."""
    return cards.unlock_card(request.auth, card)


@operation(Who.ADULT)
def renew_code(request: ApiRequest, body: OfClass) -> Cards:
    """Replace a family's or a class's code."""
    return cards.renew_code(request.auth, body)
