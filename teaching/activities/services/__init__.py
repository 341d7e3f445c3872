"""The services for activities and teams."""
