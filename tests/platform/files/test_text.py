import random

import pytest

from learnmem.errors import Invalid
from learnmem.files.archives import MAX_UPLOAD
from learnmem.files.text import decode


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    ["Muñoz", "Muñoz\n", "José\r\n", "Name\nZoë", "Björk\n", "Ann\nBo", "O’Neil", "Name\n£5"],
)
def test_a_tiny_roster_is_read_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["", "a", "Bo", "3/4", "José", "½", "Ann\vBo"])
def test_a_few_bytes_are_not_taken_for_utf16(text):
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


@pytest.mark.parametrize(
    "content",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"Name\nAnn\0\nBo\n", random.Random(1).randbytes(3000)],
    ids=["picture", "NUL", "noise"],
)
def test_a_binary_file_is_refused(content):
    with pytest.raises(Invalid, match="not a text file"):
        decode(content)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_the_largest_file_is_found(encoding):
    text = "Ann,Lee\n" * (MAX_UPLOAD // 8 - 1) + "Muñoz\n"
    assert decode(text.encode(encoding))[-6:] == "Muñoz\n"


@pytest.mark.parametrize(
    "text", ["\x1b[31mfailed\x1b[0m ✗\n", "Ann\r\nBo\r\n\x1a", "GIF89a is old"]
)
def test_text_that_looks_a_little_like_a_binary_file_is_read(text):
    assert decode(text.encode()) == decode(text.encode("utf-8-sig")) == text
