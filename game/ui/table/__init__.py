"""The table: its layout, pieces and animation."""
