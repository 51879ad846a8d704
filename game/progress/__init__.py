"""A player's progress: profiles, the rating, daily deals and challenges. It opens no file."""
