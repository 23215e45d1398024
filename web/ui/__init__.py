"""The PyScript layer: it starts the app, and does for it what the starter never needs."""
