"""The services for forgetting."""
