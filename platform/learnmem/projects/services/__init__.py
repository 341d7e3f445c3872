"""The services for Projects, goals and classes."""
