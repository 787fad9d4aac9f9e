"""The one way in for designers' pictures: decoded in another process, into a cache."""
