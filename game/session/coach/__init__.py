"""What the coach says, and the facts that it rests on."""
