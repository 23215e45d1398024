"""Boards and replays as share codes and as the files of other Minesweeper programs."""
