"""The screens. None imports another: each opens the next with a request."""
