"""What the mouse, a finger, the keyboard and a gamepad do on any screen."""
