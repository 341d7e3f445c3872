"""The services for concerns, flags and confidences."""
