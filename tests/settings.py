"""The product's settings, on a throwaway data folder. No LEARNMEM_* variable of the shell applies.

LEARNMEM_TEST_DATABASE_URL and LEARNMEM_TEST_BROKER_URL move the suite to PostgreSQL and Redis.
"""

import atexit
import gc
import os
import shutil
import tempfile

gc.set_threshold(50_000)  # at the usual 700, collecting takes much of a run

for name in list(os.environ):
    if name.startswith(("LEARNMEM_", "ANTHROPIC_")) and not name.startswith(
        ("LEARNMEM_TEST_", "LEARNMEM_SAMPLES")
    ):
        del os.environ[name]
os.environ["LEARNMEM_DATA_DIR"] = folder = tempfile.mkdtemp(prefix="learnmem-test-")
os.environ["LEARNMEM_DATABASE_URL"] = os.environ.get("LEARNMEM_TEST_DATABASE_URL", "")
os.environ["LEARNMEM_EMBEDDINGS"] = "off"  # the `meanings` fixture switches it on
atexit.register(shutil.rmtree, folder, ignore_errors=True)

from learnmem.settings import *  # noqa: E402, F403
from learnmem.settings import DATABASES  # noqa: E402

if not os.environ["LEARNMEM_DATABASE_URL"]:
    # A real file, so that locking between threads is what it is in production.
    DATABASES["default"]["TEST"] = {"NAME": f"{folder}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
