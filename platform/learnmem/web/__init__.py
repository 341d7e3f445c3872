"""What every page and REST route shares: access rules, error formats and headers."""
