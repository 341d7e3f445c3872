"""The tutor: a chat that helps with a question without giving its answer."""
