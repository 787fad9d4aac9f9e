"""Tabletop. The command line and the file formats are public; every module is internal."""

__version__ = "1.1.0"
