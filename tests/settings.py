"""Laptop settings on a throwaway data folder, whatever the developer's shell holds."""

import atexit
import os
import shutil
import tempfile

from config import environment

environment.leave_server_mode()
os.environ["ECHELON_DATA"] = tempfile.mkdtemp(prefix="echelon-tests-")
atexit.register(shutil.rmtree, os.environ["ECHELON_DATA"], ignore_errors=True)
environment.make_data_folder()

from config.settings import *  # noqa: E402, F403

# A file, not memory, so that threads share it as they do in play.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
