"""The screens, grouped by what the player wants to do. They reach each other by routes."""
