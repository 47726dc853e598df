import json
import sys

# At exit, the game's process writes down what it holds.
TAKE_STOCK = """
import atexit, ctypes, json, linecache, pathlib, sys

@atexit.register
def take_stock():
    modules = [name for name, module in sys.modules.items() if module]
    pathlib.Path({path!r}).write_text(json.dumps([modules, list(linecache.cache)]))
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_stats()

pass"""


def test_a_whole_series_holds_no_sources_no_internet_and_one_heap(launch, tmp_path, capfd):
    stock = tmp_path / "stock.json"
    game = launch("--self-test", tmp_path / "report.json", "--players", 7, before=TAKE_STOCK.format(path=str(stock)))
    assert game.wait(120) == 0
    modules, sources = json.loads(stock.read_text())
    assert {"numpy", "miniaudio", "hashlib"} <= set(modules)
    assert not {"http", "email", "ssl", "numpy.random"} & set(modules)
    assert len({"_hashlib", "_sha2", "_sha256"} & set(modules)) == 1  # OpenSSL only where there is no other
    assert not [source for source in sources if "numpy" in source or "lupaus_gui" in source]
    if sys.platform == "linux":
        assert capfd.readouterr().err.count("Arena") == 1
