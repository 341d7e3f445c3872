"""The optional language model: consent, budget and the one client."""
