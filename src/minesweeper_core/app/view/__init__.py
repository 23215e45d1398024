"""What the screen should show and a screen reader should say."""
