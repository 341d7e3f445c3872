"""Forms for drafts."""
