"""A puzzle as a JSON file and as a share code. Both carry the board itself, so they outlive the generator."""

import base64
import re
import zlib
from copy import replace

import msgspec
from msgspec.structs import asdict

from game.engine.checking import check_puzzle
from game.engine.limits import MAX_FILE_BYTES, InputError
from game.engine.puzzle import Puzzle
from game.readers.files import check_size
from game.system.versioned import NewerFormat, decode_versioned, require_known

FORMAT = 1

_CODE_START = re.compile(r"\bWSS([0-9]{1,6})-")
_BASE_64 = re.compile(r"[\w-]*", re.ASCII)
# What mail and chat programs put into and around a long line.
_WRAPPING = re.compile("[\\s>\"'`<.=\u00ad\u200b]+")
# Primes the compressor, which takes a quarter off a code. Every WSS1 code depends on these exact bytes.
_COMMON_TEXT = (
    b'"clue":"","secret":true,"list","imported","easy","intermediate","snake",'
    b'{"format":1,"grid":["","targets":[{"word":"","letters":"","cells":[[0,1],[2,3]]},{"word":"'
    b']]}],"unplaced":[],"message_cells":[],"spec":{"entries":[],"kind":"pack","seed":0,"level":"hard",'
    b'"path":"line","rows":null,"cols":null,"draw":null,"directions":[],"shape":"","mask":[],"message":"",'
    b'"language":"en","plain":false,"title":"","lower_case":false},"generator":0}'
)


def encode_puzzle(puzzle: Puzzle) -> bytes:
    """The puzzle file, laid out with one row or word on each line so that people can read it."""
    lines = []
    for name, value in _fields(puzzle).items():
        if name in ("grid", "targets", "unplaced") and isinstance(value, tuple) and value:
            text = b"[\n    %b\n  ]" % b",\n    ".join(map(msgspec.json.encode, value))
        else:
            text = msgspec.json.encode(value)
        lines.append(b'  "%b": %b' % (name.encode(), text))
    return b"{\n%b\n}\n" % b",\n".join(lines)


def decode_puzzle(data: bytes) -> Puzzle:
    """The checked puzzle in a puzzle file. Raises InputError if it is not one that can be played."""
    check_size(len(data))
    try:
        puzzle = decode_versioned(data, Puzzle)
    except NewerFormat:
        raise
    except InputError as error:
        raise InputError("this is not a puzzle file, or it is damaged: {reason}", reason=error) from None
    check_puzzle(puzzle)
    return puzzle


def to_code(puzzle: Puzzle) -> str:
    """A share code. To stay short it leaves out the list that the words came from."""
    board = replace(puzzle, spec=replace(puzzle.spec, entries=()), unplaced=(), generator=0)
    compressor = zlib.compressobj(9, zdict=_COMMON_TEXT)
    packed = compressor.compress(msgspec.json.encode(_fields(board))) + compressor.flush()
    return f"WSS{FORMAT}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def holds_code(text: str) -> bool:
    return _CODE_START.search(text) is not None


def from_code(text: str) -> Puzzle:
    """The checked puzzle in a text's first share code. Raises InputError unless it can be played."""
    start = _CODE_START.search(text)
    if not start:
        prefix = f"WSS{FORMAT}-"
        raise InputError("this is not a share code: one starts with {start}", start=prefix)
    require_known(int(start[1]), FORMAT)
    check_size(len(text))
    # The rest of a message may run on from the code, whose own end only zlib knows.
    body = _BASE_64.findall(_WRAPPING.sub("", text[start.end() :]))[0]
    packed = base64.urlsafe_b64decode(body + "A" * (-len(body) % 4))
    # zlib verifies its own checksum. It stops one byte past the limit, so a bomb is never unpacked.
    decompressor = zlib.decompressobj(zdict=_COMMON_TEXT)
    try:
        data = decompressor.decompress(packed, MAX_FILE_BYTES + 1)
    except zlib.error:
        raise InputError("the share code is damaged: copy all of it again") from None
    if len(data) <= MAX_FILE_BYTES and not decompressor.eof:
        raise InputError("the share code is cut short or damaged: copy all of it again")
    return decode_puzzle(data)


def _fields(puzzle: Puzzle) -> dict[str, object]:
    return {"format": FORMAT, **asdict(puzzle)}
