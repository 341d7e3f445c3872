"""Whether the cost of a write follows the change, and not the history. Exits 1 on a missed target.

    python -m benchmarks.changes [--small 1000] [--large 10000] [--largest 15000] [--pupils 30]

It fills a temporary SQLite database, and calls REST and the pages in this process.
"""

import argparse
import os
import sys
import tempfile

import django


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("small", 1000), ("large", 10_000), ("largest", 15_000), ("pupils", 30)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"LEARNMEM_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "learnmem.settings"}
        os.environ |= {"LEARNMEM_EMBEDDINGS": "off", "LEARNMEM_RATE_LIMITS": "off"}
        os.environ.pop("LEARNMEM_DATABASE_URL", None)
        django.setup()
        sys.setswitchinterval(0.001)  # as the server does
        from benchmarks.histories import measure

        if missed := measure(**vars(options)):
            raise SystemExit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
