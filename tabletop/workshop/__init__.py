"""A designer's versions: keeping, editing, sharing and watching them."""
