"""What a table can be for. Each is a `Mode`."""
