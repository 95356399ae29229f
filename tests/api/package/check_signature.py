"""Fails unless a Mach-O program has a signature whose hashes match its pages, as Apple silicon asks."""

import hashlib
import struct
import sys
from pathlib import Path

LC_CODE_SIGNATURE = 0x1D
CODE_DIRECTORY = 0xFADE0C02


def load_commands(program):
    (count,) = struct.unpack_from("<I", program, 16)
    offset = 32
    for _ in range(count):
        kind, size = struct.unpack_from("<II", program, offset)
        yield kind, offset
        offset += size


program = Path(sys.argv[1]).read_bytes()
(start,) = struct.unpack_from("<I", program, dict(load_commands(program))[LC_CODE_SIGNATURE] + 8)
directory = start + struct.unpack_from(">I", program, start + 16)[0]
magic, hashes, pages, limit, page_bits = struct.unpack_from(">I12xI8xII3xB", program, directory)
assert magic == CODE_DIRECTORY and limit == start and pages << page_bits >= limit
for page in range(pages):
    content = program[page << page_bits : min((page + 1) << page_bits, limit)]
    assert program.startswith(hashlib.sha256(content).digest(), directory + hashes + 32 * page)
