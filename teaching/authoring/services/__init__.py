"""The services for drafts."""
