"""The real settings, on a scratch data folder so that no test touches the user's own."""

import atexit
import os
import shutil
import tempfile

os.environ["HIGHDIE_DATA_DIR"] = _scratch = tempfile.mkdtemp(prefix="highdie-test-")
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)

from highdie.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
