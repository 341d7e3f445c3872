"""Pure functions over people's words: names, search terms and ability labels."""
