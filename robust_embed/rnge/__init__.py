"""Internal: RNGE and NGE. Import the estimators from `robust_embed`."""
