"""Reading and writing boards and records."""
