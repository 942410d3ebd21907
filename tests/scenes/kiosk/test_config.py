import tomllib
from pathlib import Path

import pytest

from game.cli import main
from game.commands.window import kiosk_shell
from game.storage.kiosk_config import Colours, KioskConfig, create_config, read_config


def load_config(path):
    mistakes = []
    config = read_config(path, mistakes)
    assert mistakes == []
    return config


@pytest.mark.parametrize(
    ("config", "named"),
    [
        ("", "pin must be"),
        ("pin = 1234", "in quotes"),
        ('pin = "1234"\ntitel = "x"', "titel"),
        ('pin = "1234"\ntitle = "x', 'line 2, "title = "x", cannot be read'),
        ('pin = "1234"\nlogo = "C:\\Users\\logo.png"\nvolume = 3', "line 2"),
        ('pin = "1234"\ntitle = “Museum”', "straight quotes"),
        ('pin = "1234"\n[colors]', 'no setting "colors": choose from pin, title'),
        ('pin = "1234"\n[timeouts]\nvolume = 3', "under [timeouts]: choose from idle, warning"),
        ('pin = "1234"\ntitle = "مرحبا"', "Arabic"),
        ('pin = "1234"\nvolume = 101', "volume"),
        ('pin = "1234"\nmodes = ["zen"]', 'modes cannot hold "zen"'),
        ('pin = "1234"\nmodes = []', "at least one"),
        ('pin = "1234"\nmenu = ["studio"]', 'menu cannot hold "studio"'),
        ('pin = "1234"\nlanguages = ["xx"]', 'languages cannot hold "xx"'),
        ('pin = "1234"\npacks = ["oceans"]', "did you mean ocean"),
        ('pin = "1234"\nlogo = "absent.png"', "absent.png"),
        ('pin = "1234"\nlogo = "kiosk.toml"', "not a picture"),
        ('pin = "1234"\n[timeouts]\nidle = 0', "timeouts.idle"),
        ('pin = "1234"\n[colours]\ntext = "white"', "colours.text must be a colour"),
        ('pin = "1234"\n[colours]\ntext = "#222244"', "colours.text is too close"),
    ],
)
def test_a_mistake_in_the_file_is_named_at_start_up(tmp_path, capsys, config, named):
    path = tmp_path / "kiosk.toml"
    path.write_text(config, encoding="utf-8")
    assert main(["--kiosk-config", str(path), "--data-dir", str(tmp_path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert named in line and str(path) in line


def test_with_no_file_each_kiosk_gets_a_pin_of_its_own_and_keeps_it(tmp_path):
    pins = [kiosk_shell(tmp_path / name, None).config.pin for name in ("one", "two", "three", "one")]
    assert len(set(pins)) > 1 and pins[0] == pins[3] == load_config(tmp_path / "one" / "kiosk.toml").pin


def test_the_manuals_example_is_a_sound_file_that_states_the_defaults(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "kiosk.md").read_text(encoding="utf-8")
    (tmp_path / "kiosk.toml").write_text(manual.split("```toml")[1].split("```")[0], encoding="utf-8")
    named = {"logo": str(tmp_path / "logo.png"), "venue": str(tmp_path / "lists"), "languages": ("en",)}
    named |= {"packs": ("ocean", "dinosaurs"), "modes": ("classic", "relaxed"), "colours": Colours()}
    assert load_config(tmp_path / "kiosk.toml") == KioskConfig(pin="482913", **named)


def test_the_first_file_shows_every_setting_and_each_has_its_own_complaint(tmp_path):
    path = tmp_path / "kiosk.toml"
    create_config(path)
    lines = [
        line.removeprefix("# ") for line in path.read_text().splitlines() if " = " in line or "# [" in line
    ]
    path.write_text("\n".join(lines))
    assert tomllib.loads(path.read_text()).keys() == set(KioskConfig.__struct_fields__)
    assert load_config(path).colours == Colours()
    for number, line in enumerate(lines):
        name = line.partition(" = ")[0].strip("[]")
        path.write_text("\n".join([*lines[: 1 if "[" in line[0] else number], f"{name} = 1.5"]))
        read_config(path, mistakes := [])
        assert len(mistakes) == 1 and f"{name} must be" in mistakes[0]


def test_a_setting_in_the_file_wins_over_the_preset(tmp_path):
    (path := tmp_path / "kiosk.toml").write_text('pin = "1234"\npreset = "children"\nboard_size = 9')
    config = load_config(path)
    assert (config.board_size, config.modes, config.lower_case) == (9, ("relaxed",), True)
