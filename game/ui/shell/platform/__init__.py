"""What talks to the system: the window, sound, the clipboard and screen readers."""
