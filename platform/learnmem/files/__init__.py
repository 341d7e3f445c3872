"""Uploads: checking, cleaning, reading and storing them."""
