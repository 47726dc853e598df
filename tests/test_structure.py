import ast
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
    assert 0 < len(late) <= 15, sorted(late)
