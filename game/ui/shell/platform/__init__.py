"""The links to the operating system: the window, sound, the clipboard and screen readers."""
