"""The editor: writing, checking and publishing drafts."""
