"""Activities: their plans, their questions, and the templates that they come from."""
