import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.server import ontdek

pytestmark = pytest.mark.slow


def arguments_for(*more, game="discover", players="beginner,expert", games=20, seed=1):
    return [
        str(argument) for argument in (game, "--players", players, "--games", games, "--seed", seed, *more)
    ]


@pytest.fixture
def simulate(tmp_path):
    return lambda *more, **given: ontdek("simulate", *arguments_for(*more, **given), data=tmp_path / "data")


def result(done):
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def lines_of(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


def test_the_json_counts_every_game_for_its_player_and_needs_no_data(simulate, tmp_path):
    totals = result(simulate("--json", players="beginner,expert,beginner", games=60))
    assert set(totals) == {"games", "unfinished", "shared", "wins", "mean_turns"}
    assert (totals["games"], totals["unfinished"], sum(totals["wins"]) + totals["shared"]) == (60, 0, 60)
    first, expert, last = totals["wins"]
    assert expert > first + last
    assert totals["mean_turns"] > 4
    assert not (tmp_path / "data").exists()


def test_the_same_seed_gives_the_same_games_and_another_seed_others(simulate, tmp_path):
    def run(seed):
        log = tmp_path / "log.jsonl"
        return result(simulate("--json", "--log", log, games=3, seed=seed)), log.read_text()

    assert run(7) == run(7) != run(8)


def test_without_json_it_prints_a_table(simulate):
    *rows, last = simulate().stdout.splitlines()
    assert [row.split()[0] for row in rows] == ["beginner", "expert", "shared", "unfinished"]
    assert sum(int(row.split()[1]) for row in rows) == 20
    assert last.startswith("20 games")


def test_the_log_has_each_move_with_the_whole_state_and_the_players_rotate(simulate, tmp_path):
    totals = result(simulate("--json", "--log", tmp_path / "log.jsonl", games=4))
    lines = lines_of(tmp_path / "log.jsonl")
    for line in lines:
        state = line["state"]
        cards = [*state["pile"], *(card for hand in state["hands"] for stack in hand for card in stack)]
        assert sorted(card["number"] for card in cards) == list(range(54))
        assert line["move"]["kind"]
    in_the_first_seat = {line["game"]: line["player"] for line in lines if line["seat"] == 0}
    assert list(in_the_first_seat.values()) == ["beginner", "expert"] * 2
    ends = [line["state"] for line in lines if line["state"]["outcome"]]
    assert len(ends) == 4
    assert totals["mean_turns"] == sum(state["turn"] for state in ends) / 4


def test_options_change_the_game(simulate, tmp_path):
    options = ["--option", "no-specials", "--option", "rounds=1", "--option", "true-or-false"]
    assert result(simulate("--json", "--log", tmp_path / "log.jsonl", *options, games=3))["mean_turns"] <= 8
    lines = lines_of(tmp_path / "log.jsonl")
    assert len(lines[0]["state"]["pile"]) == 48
    assert "judge" in {line["move"]["kind"] for line in lines}


def test_the_alarm_ends_long_games(simulate, tmp_path):
    players = ",".join(["beginner"] * 8)
    result(simulate("--json", "--log", tmp_path / "log.jsonl", "--option", "alarm", players=players, games=3))
    outcomes = [line["state"]["outcome"] for line in lines_of(tmp_path / "log.jsonl")]
    assert "alarm" in {outcome["reason"] for outcome in outcomes if outcome}


@pytest.mark.parametrize(
    ("more", "given", "message"),
    [
        ([], {"game": "chess"}, "invalid choice"),
        ([], {"players": "expert"}, "2 to 8 seats"),
        ([], {"players": "expert,genius"}, "no bot 'genius'"),
        ([], {"games": 0}, "Play 1 to"),
        ([], {"seed": "lucky"}, "invalid int"),
        (["--option", "fly"], {}, "no option 'fly'"),
        (["--option", "extra-easy", "--option", "roll-twice"], {}, "no die"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_an_earlier_log_alone(tmp_path, more, given, message):
    log = tmp_path / "log.jsonl"
    log.write_text("earlier")
    with pytest.raises(CommandError, match=message):
        call_command("simulate", *arguments_for("--log", log, *more, **given))
    assert log.read_text() == "earlier"


def test_a_log_that_cannot_be_written_is_refused(simulate, tmp_path):
    assert "Cannot write the log" in refusal(simulate("--log", tmp_path / "missing" / "log.jsonl"))


def refusal(done):
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert "Traceback" not in done.stderr
    return done.stderr
