import json

from game.cli import main
from tests.support.games import pack_start


def test_a_finished_game_is_listed(launch, capsys):
    game = launch(start=pack_start())
    game.wait(61)
    game.hand("mouse").solve()
    assert main(["records", "--format", "json", "--data-dir", str(game.folder)]) == 0
    (entry,) = json.loads(capsys.readouterr().out)
    wanted = {"mode": "classic", "level": "hard", "score": 120, "won": True, "assisted": False}
    assert wanted.items() <= entry.items() and 61 < entry["seconds"] < 65
    assert main(["records", "--data-dir", str(game.folder)]) == 0
    assert capsys.readouterr().out.split()[-6:-2] == ["classic", "line", "hard", "120"]


def test_with_no_games_it_says_so_and_writes_nothing(tmp_path, capsys):
    assert main(["records", "--data-dir", str(tmp_path / "none")]) == 0
    assert capsys.readouterr().out == "No finished games yet.\n" and not (tmp_path / "none").exists()


def test_records_that_cannot_be_read_are_not_reported_as_none(tmp_path, capsys):
    (tmp_path / "records.jsonl").mkdir()
    assert main(["records", "--data-dir", str(tmp_path)]) == 2
    out, err = capsys.readouterr()
    assert out == "" and "could not be read" in err
