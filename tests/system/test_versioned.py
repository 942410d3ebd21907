import pytest
from msgspec import Struct

from game.engine.limits import InputError
from game.system.versioned import NewerFormat, decode_versioned, encode_versioned


class Clock(Struct):
    ms: int


MIGRATIONS = (lambda old: {"seconds": old["minutes"] * 60}, lambda old: {"ms": old["seconds"] * 1000})


@pytest.mark.parametrize(
    "content", [b'{"format":1,"minutes":2}', b'{"format":2,"seconds":120}', b'{"format":3,"ms":120000}']
)
def test_each_format_goes_through_the_migrations_after_it(content):
    clock = decode_versioned(content, Clock, MIGRATIONS)
    assert encode_versioned(clock, MIGRATIONS) == b'{"format":3,"ms":120000}'


@pytest.mark.parametrize(
    "content", [b'{"format":1}', b'{"format":1,"minutes":null}', b'{"format":2,"seconds":"x"}']
)
def test_damage_in_an_older_format_is_an_input_error(content):
    with pytest.raises(InputError):
        decode_versioned(content, Clock, MIGRATIONS)


def test_a_newer_format_is_told_from_damage():
    with pytest.raises(NewerFormat):
        decode_versioned(b'{"format":4}', Clock, MIGRATIONS)
