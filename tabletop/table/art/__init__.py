"""The pictures of a game in YAML, for the table and for paper. `GameArt` hands them out."""
