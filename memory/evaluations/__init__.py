"""Recording marks and critiques of work. `teaching.assessment` has the pages."""
