"""Settings for both ways to run. docs/server.md lists the environment variables.

Reading this module creates nothing on disk.
"""

import os
from pathlib import Path
from urllib.parse import urlsplit

from config import channel_layers, databases, environment, logs

SERVER_MODE = environment.server_mode()
DATA_DIR = environment.data_folder()
_ROOT = Path(__file__).resolve().parent.parent
STATIC_ROOT = _ROOT / "combat" / "static" / "app"
# A wheel carries the checkout's examples/*.yaml inside the package.
SAMPLES_DIR = _ROOT / ("examples" if (_ROOT / "manage.py").exists() else "combat/samples")

# The address that players type, such as https://table.example.org. A laptop may have none.
PUBLIC_URL: str = environment.public_url()
NOTIFY_ORIGINS = environment.notify_origins()
REDIS_URL: str = environment.service_url("REDIS_URL", "redis", "rediss") if SERVER_MODE else ""
# A laptop behind a tunnel still serves its own GM over plain http.
_HTTPS = SERVER_MODE and PUBLIC_URL.startswith("https://")

if SERVER_MODE:
    SECRET_KEY = environment.server_secret_key()
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    _DATABASE_URL = environment.service_url("DATABASE_URL", "postgresql", "postgres")
    DATABASES = {"default": databases.postgresql(_DATABASE_URL)}
    CHANNEL_LAYERS = channel_layers.on_redis(REDIS_URL)
else:
    SECRET_KEY = environment.laptop_secret_key()
    # Phones reach a laptop by any name or address. Rights rest on tokens, never on the host.
    ALLOWED_HOSTS = ["*"]
    DATABASES = {"default": databases.sqlite(DATA_DIR / environment.DATABASE_FILE)}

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
    "combat.accounts",
]

MIDDLEWARE = [
    "combat.ops.middleware.observe",
    "combat.ops.middleware.content_security_policy",
    "combat.api.one_at_a_time.one_reader_at_a_time",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "combat.ops.middleware.static_files",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
]

STATIC_URL = "/static/app/"
# Vite puts a hash of the content in the name of everything under assets/.
WHITENOISE_IMMUTABLE_FILE_TEST = f"^{STATIC_URL}assets/"
WHITENOISE_MAX_AGE = 0
WHITENOISE_ALLOW_ALL_ORIGINS = False

TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _HTTPS
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
# On plain http browsers ignore this header, and log an error.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _HTTPS else None
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _HTTPS else 0
# HSTS for subdomains, and preloading, bind other sites too: that is the domain owner's choice.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

LOGIN_URL = LOGOUT_REDIRECT_URL = "/accounts/sign-in"
LOGIN_REDIRECT_URL = "/"
SESSION_COOKIE_AGE = 90 * 24 * 3600
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]

MAX_REQUEST_BYTES = 256 * 2**20
MAX_SOCKET_MESSAGE_BYTES = 4 * 2**20
# A message that is too large is still read up to here, so that its refusal can name its id.
MAX_SOCKET_READ_BYTES = 16 * 2**20
MAX_SOCKET_BACKLOG_BYTES = 8 * 2**20
COMMANDS_PER_SECOND = environment.commands_per_second()
METRICS_TOKEN = os.environ.get("ECHELON_METRICS_TOKEN", "")
LOGGING = logs.configuration(level=environment.log_level(), as_json=SERVER_MODE)
