"""The services for portfolios and the topic map."""
