#!/usr/bin/env python3
"""Django's command line, on the same data folder as `highdie`."""

import os
import sys

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "highdie.settings")
    try:
        from django.core.management import execute_from_command_line
    except ImportError:
        sys.exit("Django is missing. Run `make install`, then `. .venv/bin/activate`.")
    from highdie import folders

    folders.data_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
    execute_from_command_line(sys.argv)
