"""Lines of a game, as they are stored and compared."""

import json
import lzma
import zlib

from tests.support import keeps

_MOST_LISTED = 12  # legal moves


def compact(lines):
    """A long list of legal moves becomes its length and its checksum."""
    lines = json.loads(json.dumps(list(lines)))
    for line in lines:
        if len(legal := line.get("legal", ())) > _MOST_LISTED:
            line["legal"] = f"{len(legal)} moves, {zlib.crc32(json.dumps(legal).encode()):08x}"
    return lines


def check_same(now, then):
    for number, (line, recorded) in enumerate(zip(now, then, strict=False)):
        assert keeps(line, recorded), f"line {number}\nnow:  {line}\nthen: {recorded}"
    assert len(now) == len(then)


def read(path):
    return json.loads(lzma.decompress(path.read_bytes()))


def write(path, value):
    path.write_bytes(lzma.compress(json.dumps(value).encode()))
