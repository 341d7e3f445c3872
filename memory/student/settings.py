"""The server's settings, less what would only make this command slow to start."""

from learnmem import settings
from learnmem.settings import *  # noqa: F403
from learnmem.shapes import Shape

# These hold no table. They register routes and jobs, and this command serves and runs none.
INSTALLED_APPS = [a for a in settings.INSTALLED_APPS if a not in ("ninja", "teaching", "worker")]

# It uses a few shapes out of hundreds, and describes none of them to anyone.
Shape.model_config.update({"defer_build": True, "use_attribute_docstrings": False})
