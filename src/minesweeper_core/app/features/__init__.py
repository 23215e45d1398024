"""One module a feature, with its commands and its dialog. Each is imported on first use."""
