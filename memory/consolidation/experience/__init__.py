"""Teaching experience: for each goal and method, what was tried and what followed."""
