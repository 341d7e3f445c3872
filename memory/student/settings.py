"""The server's settings, less what would only make this command slow to start."""

from learnmem import settings
from learnmem.settings import *  # noqa: F403
from learnmem.shapes import Shape

# These hold no table. They register routes and jobs, and this command serves and runs none.
_UNUSED = ("rest_framework", "drf_spectacular", "drf_spectacular_sidecar", "teaching", "worker")
INSTALLED_APPS = [app for app in settings.INSTALLED_APPS if app not in _UNUSED]

# It uses a few shapes out of hundreds, and describes none of them to anyone.
Shape.model_config.update({"defer_build": True, "use_attribute_docstrings": False})
