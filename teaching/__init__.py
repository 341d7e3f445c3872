"""Activities and how they are taught. Other layers use `teaching.service` and `teaching.shapes`."""
