"""xAPI statements, in and out. This is no full Learning Record Store: it keeps records."""
