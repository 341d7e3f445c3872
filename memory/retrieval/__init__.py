"""Reading memory. Nothing here writes a record or calls a model."""
