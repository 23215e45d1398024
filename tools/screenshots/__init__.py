"""Draws boards in made-up looks, and trains the screenshot reader's network on them."""
