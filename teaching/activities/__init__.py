"""A Project's activities and their versions, and assigning them to classes and teams."""
