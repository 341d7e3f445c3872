"""The `learnmem` command: Django's management commands, with this project's settings."""

import os
import sys


def main() -> None:
    os.umask(0o077)  # whatever a command writes is private to its user
    os.environ["DJANGO_SETTINGS_MODULE"] = "learnmem.settings"
    if sys.argv[1:2] == ["student"]:  # it is typed often, so it loads only what it needs
        from memory.student import commands

        commands.main(sys.argv[2:])
        return
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        import learnmem.settings  # noqa: F401
    except ImproperlyConfigured as error:
        sys.exit(f"learnmem: {error}")
    execute_from_command_line(sys.argv)
