"""What makes two questions the same question, and two Projects the same child's."""

from django.utils.crypto import salted_hmac

from learnmem.projects.models import Project
from learnmem.text.names import normalize_name


def key_of(workspace_id: str, title: str, item: str = "") -> str:
    """Returns an HMAC for the goals with this title, or for one item on them."""
    named = "\0".join((workspace_id, normalize_name(title), item))
    return salted_hmac("difficulty", named, algorithm="sha256").hexdigest()[:32]


def child_of(project: Project) -> str:
    return project.learner_id or unnamed_child_of(project)


def unnamed_child_of(project: Project) -> str:
    """Stands for the child until the Project has a learner. Its imported copies are theirs too."""
    return str(project.origins[0]) if project.origins else project.id
