"""One value in one JSON file of the data folder."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct

from game.engine.limits import InputError
from game.storage.disk import Disk
from game.system.versioned import Migration, decode_versioned, encode_versioned
from game.text.translation import _


class Document[T: Struct]:
    """A missing file gives the schema's defaults. So does a damaged one, which is kept aside."""

    def __init__(
        self, disk: Disk, name: str, schema: type[T], what: str, migrations: Sequence[Migration] = ()
    ) -> None:
        """`what` names the file in notices, and is marked with N_."""
        self._disk, self._path = disk, disk.folder / name
        self._schema, self._what, self._migrations = schema, what, migrations
        self._unwritten: list[Callable[[T], T]] = []
        self.value = self._stored = schema()
        disk.attempt(self, self._merge)

    def update(self, change: Callable[[T], T]) -> None:
        """Applies `change` to what the file holds now, so that another running copy's changes are kept.

        While the file cannot be read, `value` shows the change and the file is left alone.
        """
        self.value = change(self.value)
        self._unwritten.append(change)
        self._disk.attempt(self, self._merge)

    def _merge(self) -> None:
        stored = self._read()
        # If the file was lost while the program ran, what it last held is still known.
        value = self._stored if stored is None else stored
        for change in self._unwritten:
            value = change(value)
        changed, self._unwritten = bool(self._unwritten) and value != stored, []
        self.value = self._stored = value
        if changed:
            self._disk.write(self._path, msgspec.json.format(encode_versioned(value, self._migrations)))

    def _read(self) -> T | None:
        try:
            content = self._disk.read(self._path)
        except OSError as error:
            self._disk.report_unreadable(self._path, _(self._what), error)
            raise
        try:
            if content is not None:
                return decode_versioned(content, self._schema, self._migrations)
        except InputError as error:
            self._disk.keep_aside(self._path, _(self._what), error)
        return None
