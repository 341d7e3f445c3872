"""What adults read and hand on: the overview, portfolios and spreadsheets."""
