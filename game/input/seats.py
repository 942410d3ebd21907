"""Which device is which player."""

from game.input.actions import MOUSE, Device


def _seat_for(device: Device) -> Device:
    """The mouse and an undivided touch screen share one pointer, and so one seat."""
    return MOUSE if device.points and not device.number else device


class Seats:
    """With no seats at all, every device plays for whoever is to move."""

    def __init__(self, count: int = 0) -> None:
        self.devices: list[Device | None] = [None] * count
        # The kinds of device that have dropped out and not come back.
        self._missed: list[str] = []

    @property
    def vacant(self) -> int | None:
        return self.devices.index(None) if None in self.devices else None

    def player_of(self, device: Device) -> int | None:
        return self.devices.index(_seat_for(device)) if _seat_for(device) in self.devices else None

    def expects(self, device: Device) -> bool:
        """Whether it could be a player coming back, and not just someone reaching for the keyboard."""
        return not self._missed or device.kind in self._missed

    def join(self, device: Device) -> int | None:
        """Seats a device that has no seat, if one is free. Returns the seat."""
        player = self.vacant if self.player_of(device) is None else None
        if player is not None:
            self.devices[player] = _seat_for(device)
            del self._missed[-1:]
        return player

    def drop(self, device: Device) -> None:
        if (player := self.player_of(device)) is not None:
            self.devices[player] = None
            self._missed.append(device.kind)

    def close_up(self) -> None:
        """Removes the empty seats."""
        self.devices = [device for device in self.devices if device]
        self._missed = []
