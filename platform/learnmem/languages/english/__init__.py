"""English, the default language. It supplies every topic."""
