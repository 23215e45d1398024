"""What differs between classic, no-guess, daily and shared games."""
