"""Memory's part of a Project's export and import. `teaching.transfer` makes the file."""
