"""Internal: the model file. Import `save_model` and `load_model` from `robust_embed`."""
