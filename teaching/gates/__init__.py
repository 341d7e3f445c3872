"""The tutor's four gates, which `learnmem gates` runs through the real service."""
