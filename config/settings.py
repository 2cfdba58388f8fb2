"""Settings for both ways to run. docs/server.md lists the environment variables.

Reading this module creates nothing on disk.
"""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ

from config import databases, environment

env = environ.Env()

SERVER_MODE = environment.server_mode()
DATA_DIR = environment.data_folder()
_ROOT = Path(__file__).resolve().parent.parent
FRONTEND_DIR = _ROOT / "combat" / "static" / "app"
# A wheel carries the checkout's examples/*.yaml inside the package.
SAMPLES_DIR = _ROOT / ("examples" if (_ROOT / "manage.py").exists() else "combat/samples")

# The address that players type, such as https://table.example.org. Empty on a laptop.
PUBLIC_URL: str = env.str("ECHELON_URL").rstrip("/") if SERVER_MODE else ""
REDIS_URL: str = env.str("REDIS_URL") if SERVER_MODE else ""
_HTTPS = PUBLIC_URL.startswith("https://")

CHANNEL_LAYERS: dict[str, dict[str, Any]]
if SERVER_MODE:
    SECRET_KEY = env.str("ECHELON_SECRET_KEY")
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    DATABASES = {"default": databases.postgresql(env.str("DATABASE_URL"))}
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.core.RedisChannelLayer",
            # An idle receive() blocks for 5 s, so the socket must wait longer than that.
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": 15}]},
        }
    }
else:
    SECRET_KEY = environment.laptop_secret_key()
    # Phones reach a laptop by any name or address. Rights rest on tokens, never on the host.
    ALLOWED_HOSTS = ["*"]
    DATABASES = {"default": databases.sqlite(DATA_DIR / "echelon.sqlite3")}
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}

DEBUG = False
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False
APPEND_SLASH = False

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "combat",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _HTTPS
