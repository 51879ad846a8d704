"""Where the table's parts and pieces lie in a window."""
