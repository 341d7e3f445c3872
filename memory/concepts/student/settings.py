"""The `student` command's settings: the server's, without what would make it slow to start."""

from learnmem import settings
from learnmem.schemas import Shape
from learnmem.settings import *  # noqa: F403

# The command serves no route and runs no job, so it needs only the apps that have tables.
_UNUSED = ("rest_framework", "drf_spectacular", "teaching", "worker")
_WITH_TABLES = ("teaching.activities", "teaching.review")
INSTALLED_APPS = [
    app for app in settings.INSTALLED_APPS if app in _WITH_TABLES or not app.startswith(_UNUSED)
]

# It uses a few schemas out of hundreds, and needs none of their descriptions.
Shape.model_config.update({"defer_build": True, "use_attribute_docstrings": False})
