"""What a worker concludes from the records, once a session has closed."""
