"""The services for portfolios."""
