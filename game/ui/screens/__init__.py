"""One file or folder a screen. Screens reach each other only through routes."""
