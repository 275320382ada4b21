"""Internal: the `robust-embed` command."""
