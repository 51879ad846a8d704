"""Self-play training of the value network: python -m tools.training --help."""
