"""What runs on Celery workers, and the sweeper that sends them to it."""
