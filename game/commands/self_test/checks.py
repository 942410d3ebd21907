"""Running one check. A check returns a line about what it did, or raises an error."""

import traceback
from collections.abc import Callable


def passes(check: Callable[[], str]) -> bool:
    name = check.__name__.removeprefix("check_").replace("_", " ")
    try:
        print(f"ok      {name}: {check()}", flush=True)
    except Exception as error:
        print(f"FAILED  {name}: {error}", flush=True)
        traceback.print_exc()
        return False
    return True


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)
