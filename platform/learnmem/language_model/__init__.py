"""The one way to a language model: with consent, within a budget, and on the record."""
