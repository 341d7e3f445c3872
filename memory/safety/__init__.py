"""Hearing a child who may be at risk, whatever they were typing into."""
