"""The audit trail, and the journal of decisions that a restore replays."""
