"""Internal: finding and filling corrupt entries. Import `Repairer` from `robust_embed`."""
