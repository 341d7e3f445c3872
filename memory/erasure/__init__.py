"""Forgetting: erasing content at once, and then checking that it is gone."""
