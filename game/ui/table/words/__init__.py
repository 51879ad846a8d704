"""The table's sentences: captions, tips, speech for a screen reader, and the characters."""
