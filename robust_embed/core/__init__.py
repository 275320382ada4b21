"""Internal: row blocks, validation, scaling and the other parts that every method shares."""
