"""Working a game's last turns out exactly."""
