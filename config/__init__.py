"""Settings and entry points: the command line, HTTP, websockets and Celery."""
