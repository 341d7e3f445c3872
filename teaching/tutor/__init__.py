"""The conversational tutor: one turn, from the learner's message to the recorded reply."""
