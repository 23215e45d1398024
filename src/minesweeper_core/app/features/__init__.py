"""Dialogs and their commands. Each module is imported on first use."""
