"""What games count for: profiles, the rating, daily deals and challenges. It opens no file."""
