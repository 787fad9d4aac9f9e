"""The designer's screens: versions, the gallery, and faults."""
