"""Internal: row blocks, threads, validation and the other parts that every method shares."""
