#!/usr/bin/env python
"""The same commands as `learnmem`."""

from learnmem.cli import main

if __name__ == "__main__":
    main()
