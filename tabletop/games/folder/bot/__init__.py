"""Bots for any game in YAML. They get no help from its designer."""
