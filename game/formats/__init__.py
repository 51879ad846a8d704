"""Reading and writing boards and records as text."""
