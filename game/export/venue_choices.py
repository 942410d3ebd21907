"""What a list of the Studio has only on a kiosk."""

from msgspec import Struct


class VenueChoices(Struct, frozen=True, omit_defaults=True):
    """The tables are keyed by `Entry.word`."""

    world: str = "meadow"
    facts: dict[str, str] = {}
    # Paths inside the venue's folder.
    pictures: dict[str, str] = {}
