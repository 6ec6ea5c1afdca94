import pytest

from tests.ui.driver import Driver


@pytest.fixture
def ui():
    """An app with no screen yet: `ui.show(SomeScreen(ui.app))`."""
    with Driver() as driver:
        yield driver
