"""The city editor."""
