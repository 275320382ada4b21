"""Internal: ALRR and its graph. Import the estimators from `robust_embed`."""
