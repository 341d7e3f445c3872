"""Spanish. It supplies only the safety phrases, and the words that choose quotes."""
