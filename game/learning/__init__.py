"""What helps a player to improve: the review, the coach, lessons and practice."""
