"""The code mentor."""
