"""Frameworks of standards: importing, browsing and searching them."""
