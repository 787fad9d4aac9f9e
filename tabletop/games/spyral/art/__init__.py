"""SPYral's pictures, for screen and paper."""
