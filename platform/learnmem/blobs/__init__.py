"""Stored files. Whoever links a row to one decides who may see it."""
