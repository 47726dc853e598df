import pytest

from lupaus_gui.text.words import shortened
from lupaus_gui.ui.paint.lettering import fitted_names, measure

LONG = "Anna-Maria Virtanen-Korhonen"


@pytest.mark.parametrize("width", [36, 60, 120, 400])
@pytest.mark.parametrize("endings", [(" 1", " 2"), (" vanhempi", " nuorempi"), ("", " II", " III")])
def test_long_names_that_differ_only_at_the_end_still_differ_when_cut(qapp, width, endings):
    names = [LONG + ending for ending in endings]
    size, shown = fitted_names([*names, "Eero"], width, 14, 11)
    assert (len(set(shown)), shown[-1]) == (len(names) + 1, "Eero")
    assert max(measure(name, size)[0] for name in shown) <= width + 4
    assert len(set(map(shortened, names))) == len(names)


def test_a_list_takes_the_size_that_its_longest_name_needs(qapp):
    width = measure("Wilhelmiina", 15)[0]
    assert fitted_names(["Aino", "Wilhelmiina"], width, 20, 10) == (15, ("Aino", "Wilhelmiina"))
