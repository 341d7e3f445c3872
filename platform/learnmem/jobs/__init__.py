"""The table of background jobs, and running them under a lease."""
