"""The table: its layout, its painters, its motion and its input."""
