import pytest

from tests.driver import Driver


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.app.close()
