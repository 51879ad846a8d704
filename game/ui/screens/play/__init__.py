"""The screens on which moves are made: a game and a lesson."""
