"""What differs between SQLite and PostgreSQL, outside search."""
