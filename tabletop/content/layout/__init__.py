"""A YAML text as its designer laid it out, and ways to cut it that leave the rest alone."""
