"""Templates: their format, those that come with the product, and those that were published."""
