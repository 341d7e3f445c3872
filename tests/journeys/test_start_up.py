import subprocess
import sys

import pytest


@pytest.mark.parametrize(("key", "loaded"), [("stand-in-key", "True"), ("", "False")])
def test_a_server_loads_the_sdk_at_its_start_only_with_a_key(installation, key, loaded):
    program = "import sys, learnmem.asgi; print('anthropic' in sys.modules)"
    environment = installation.environment | {
        "DJANGO_SETTINGS_MODULE": "learnmem.settings",  # the tests' settings drop the key
        "LEARNMEM_ANTHROPIC_API_KEY": key,
    }
    said = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert said.strip() == loaded
