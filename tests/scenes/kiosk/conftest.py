from functools import partial

import pytest

from tests.support.kiosk import start_kiosk


@pytest.fixture
def kiosk(launch, tmp_path):
    return partial(start_kiosk, launch, tmp_path)
