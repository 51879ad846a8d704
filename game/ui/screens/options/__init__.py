"""The settings, the languages and the list of keys."""
