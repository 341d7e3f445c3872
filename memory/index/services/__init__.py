"""The services for the search index."""
