"""Reading memory: the context package, search, overviews, and reads across Projects."""
