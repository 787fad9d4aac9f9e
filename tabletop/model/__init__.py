"""The one model of a table: things, places, boards, counters, knowledge and events."""
