from pathlib import Path

import pytest

from lupaus_gui.saves.puzzle_log import decode_log
from lupaus_gui.saves.reviews import decode_reviews
from lupaus_gui.saves.settings import read_settings

READERS = {"puzzles-2.json": decode_log, "reviews-2.json": decode_reviews, "settings-2.json": read_settings}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("sample", READERS)
def test_a_file_saved_by_notepad_reads_the_same(sample, encoding):
    read, data = READERS[sample], Path(__file__).with_name(sample).read_bytes()
    assert read(data.decode().replace(",", ",\r\n").encode(encoding)) == read(data)
