"""Internal: finding and filling corrupt entries."""
