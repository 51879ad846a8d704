"""Every screen, for the eye and for checks: python -m tools.screens --help."""
