"""What the table shows at each moment, and the animation between moments."""
