"""From tables and picture files to rows of features. Internal: import the encoders from `robust_embed`."""
