"""The Celery app, its tasks and its schedule. It only calls the layers below."""
