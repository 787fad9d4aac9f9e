"""How bots choose, judge and explain."""
