"""Lays mines: classic, no-guess and daily boards, the same on every device for one seed."""
