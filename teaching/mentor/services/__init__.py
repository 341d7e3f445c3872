"""The services for the code mentor."""
