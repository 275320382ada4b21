"""Internal: RNGE, NGE, repair and the label audit. Import the estimators from `robust_embed`."""
