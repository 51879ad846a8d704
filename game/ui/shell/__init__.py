"""The window, the loop, the routes, and sound."""
