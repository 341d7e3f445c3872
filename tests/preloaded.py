"""What the fork server of `tests.forks` loads: Django's apps, and the libraries of a server."""

import gc
import os
from importlib import import_module

import django

from tests.forks import BROKER_URL

LIBRARIES = ("celery.apps.worker", "celery.beat", "mcp.server", "pytest", "uvicorn")

os.environ["DJANGO_SETTINGS_MODULE"] = "learnmem.settings"
os.environ["LEARNMEM_BROKER_URL"] = BROKER_URL or ""
gc.disable()
django.setup()
for name in LIBRARIES:
    import_module(name)
gc.freeze()
gc.enable()
