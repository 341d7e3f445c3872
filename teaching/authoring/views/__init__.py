"""Pages for drafts."""
