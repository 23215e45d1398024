"""The Journey: its boards, their marks, and the lessons that open its chapters."""
