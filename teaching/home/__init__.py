"""An adult's home page, starting a Project, and a Project's overview."""
