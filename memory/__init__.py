"""What is remembered about a learner. Other layers use it through `memory.service`."""
