"""Activities, and how they are written, taught and reported on."""
