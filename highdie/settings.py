import os
from typing import Any

import dj_database_url
from csp.constants import NONE, SELF

from highdie import assets, folders

DATA_DIR = folders.data_dir()
SECRET_KEY = folders.secret_key(DATA_DIR)
DEBUG = os.environ.get("HIGHDIE_DEBUG") == "1"
# A laptop's address changes with the network. No link or right comes from the Host header.
ALLOWED_HOSTS = ["*"]

# Views and live updates share these threads, and each holds one connection at most.
THREADS = 4

database: Any
if os.environ.get("DATABASE_URL"):
    database = dj_database_url.parse(os.environ["DATABASE_URL"], conn_health_checks=True)
    if database["ENGINE"] != "django.db.backends.postgresql":
        raise dj_database_url.ParseError
    pool = {"min_size": 1, "max_size": THREADS + 1, "timeout": 10}
    database["OPTIONS"] = {"connect_timeout": 5, **database.get("OPTIONS", {}), "pool": pool}
else:
    database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "highdie.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that reads first and writes later fails at once if another is writing.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "highdie",
    "journal",
    "rolls",
    "dungeons",
    "characters",
    "campaigns",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "campaigns.replies.RefusalMiddleware",
]

ROOT_URLCONF = "highdie.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.TEMPLATES],
        "OPTIONS": {
            "context_processors": ["django.template.context_processors.request"],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "campaigns.templatetags.table",
            ],
        },
    }
]
STATIC_URL = f"/static/{assets.fingerprint()}/"

AUTH_USER_MODEL = "campaigns.Account"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# Cookies ignore the port, so Django's usual names would clash with other apps on this laptop.
SESSION_COOKIE_NAME = "highdie_gm"
SESSION_COOKIE_AGE = 365 * 24 * 3600
CSRF_COOKIE_NAME = "highdie_csrf"
CSRF_FAILURE_VIEW = "highdie.problems.csrf_failure"
# Browsers honour it over HTTPS only, and complain of it elsewhere.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        **{f"{kind}-src": [SELF] for kind in ("script", "style", "img", "font", "connect")},
        "default-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 1_000_000
MAX_UPLOAD = 25 * 2**20 + 100_000  # a picture, and the form around it

LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"

# With debug off Django would only mail its errors. The terminal is where a host looks.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"terminal": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

TEST_RUNNER = "tests.runner.PytestRunner"
