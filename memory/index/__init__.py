"""The search index, by words and by meaning."""
