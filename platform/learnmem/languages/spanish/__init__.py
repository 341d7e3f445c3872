"""Spanish. It supplies only the safety phrases."""
