"""The table: a view, its controls, and a mode that says what the table is for."""
