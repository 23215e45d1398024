"""Turns mouse, touch and keyboard events into what the player meant."""
