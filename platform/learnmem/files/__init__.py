"""Reading uploaded files. Every import goes through here."""
