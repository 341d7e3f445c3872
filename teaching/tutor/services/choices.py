"""What the tutor now understands adults to have chosen about how to start."""

from learnmem.methods import method_key
from learnmem.projects.services.access import open_project
from learnmem.workspaces.principal import Grant, Principal
from memory import service as memory
from teaching.review.rules.approaches import ANY_METHOD, METHODS, choice_in
from teaching.tutor.schemas import TeachingChoice


def teaching_choice(actor: Principal, project_id: str) -> TeachingChoice:
    """Returns the choice for the whole Project. A note that names goals holds for those alone."""
    notes = memory.directions(open_project(actor, project_id, Grant.READ))
    choice = choice_in(notes, goals=())
    starts = {method_key(each) for each in (ANY_METHOD, *METHODS.values())}
    picks = (n.record for n in notes if method_key(n.method) in starts and not n.goals)
    return TeachingChoice(
        method=METHODS[choice.mode] if choice.mode else ANY_METHOD,
        record=choice.note.record if choice.note else None,
        ruled_out=sorted(METHODS[mode] for mode in choice.refused),
        pick=next(filter(None, picks), None),
    )
