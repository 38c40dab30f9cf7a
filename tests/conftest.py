import pytest
from harness import Zoetrope


@pytest.fixture
def zoetrope(tmp_path):
    return Zoetrope(tmp_path)
