"""Code that depends on the database, SQLite or PostgreSQL. Search's is in `memory.index`."""
