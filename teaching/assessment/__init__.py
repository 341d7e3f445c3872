"""Work that a person marks."""
