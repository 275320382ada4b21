"""Internal: the label audit. Import `LabelAuditor` from `robust_embed`."""
