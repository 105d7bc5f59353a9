import subprocess
import sys


class PytestRunner:
    """Lets `manage.py test` run the suite, in a process that has the tests' own settings."""

    def __init__(self, **options):
        pass

    def run_tests(self, labels):
        return subprocess.call([sys.executable, "-m", "pytest", *labels])
