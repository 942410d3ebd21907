from datetime import UTC, datetime

from game.storage.records import Record


def record(id, **fields):
    usual = {"mode": "classic", "path": "line", "level": "hard", "seed": 1, "board": id, "words": 12}
    result = {"score": 120, "seconds": 60.0, "won": True, "assisted": False, "ranked": True}
    return Record(**{"format": 1, "id": id, "finished": datetime.now(UTC)} | usual | result | fields)
