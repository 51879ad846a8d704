"""How far a player has come: profiles, statistics, the guild and the calendar."""
