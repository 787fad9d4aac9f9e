from tests.ui.conftest import driver

__all__ = ["driver"]
