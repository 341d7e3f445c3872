"""The indexes behind search: words, written with each record, and vectors, added by a worker."""
