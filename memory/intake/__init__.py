"""How evidence comes in: reports and attested records, activities, and their sessions."""
