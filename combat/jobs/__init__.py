"""What runs on Celery workers, and the steward that sends them to it."""
