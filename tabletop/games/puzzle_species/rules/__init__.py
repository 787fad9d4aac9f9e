"""The rules: pure functions of the content and the state."""
