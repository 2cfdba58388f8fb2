"""Settings and entry points: the command line, HTTP, websockets and Celery."""

__version__ = "0.1.0"
