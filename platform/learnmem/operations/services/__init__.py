"""The services for running a server."""
