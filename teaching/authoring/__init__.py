"""Drafts, from a blank page to a published version."""
