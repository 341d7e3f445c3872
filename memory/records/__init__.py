"""The log of records: its tables, and finding and showing what is in them."""
