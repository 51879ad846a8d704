"""Saved games: listing, opening and sharing them."""
