import ast
import re
from pathlib import Path

import lupaus_gui


def test_imports_inside_functions_stay_few():
    late = {
        (path.name, node.lineno)
        for path in Path(lupaus_gui.__file__).parent.rglob("*.py")
        for function in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert 0 < len(late) <= 19, sorted(late)


def sources_with(pattern):
    root = Path(lupaus_gui.__file__).parent
    return [path.relative_to(root) for path in root.rglob("*.py") if re.search(pattern, path.read_text("utf-8"))]


def test_only_one_package_asks_which_system_this_is():
    assert {path.parts[0] for path in sources_with(r"sys\.platform|os\.name|platform\.system")} == {"system"}


def test_no_rows_alternate_since_windows_11_would_write_a_selected_one_white_on_gold():
    assert sources_with("[aA]lternatingRowColors") == []
