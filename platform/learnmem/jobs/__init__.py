"""The job table: the truth about background work. The broker only wakes the workers."""
