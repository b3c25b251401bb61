import pytest

from accounts.names import split_names


@pytest.mark.parametrize("soft", ["\x0b", "\x85", "\u2028"])
def test_a_soft_break_inside_a_cell_does_not_make_two_learners(soft):
    assert split_names(f"Ali{soft}Hassan\r\nOlena\rLi\n") == ["Ali Hassan", "Olena", "Li"]
