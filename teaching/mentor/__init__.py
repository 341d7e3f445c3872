"""The code mentor. It runs nothing: the learner runs each command, and pastes what it printed."""
