"""What is remembered about a learner. Other layers use `memory.service` and `memory.shapes`."""
