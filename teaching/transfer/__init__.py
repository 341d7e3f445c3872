"""Exporting a Project as one file, and importing it."""
