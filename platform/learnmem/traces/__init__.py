"""What a database keeps of deleted text outside its tables, and getting rid of that."""
