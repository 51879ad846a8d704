"""The screens, in folders by what the player came for. They reach each other by routes."""
