"""Positions to try: puzzles, your own mistakes, and the principles of good play."""
