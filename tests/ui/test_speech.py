"""Speech, heard through a real speech-dispatcher's log."""

import os
import re
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.engine import find_word
from game.text.translation import use_language
from game.ui.audio.speech import Speech
from tests.support.games import pack_start
from tests.support.x11 import wait_for

CONFIG = """LogLevel 5
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""


class Service:
    """A speech-dispatcher of the test's own."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "speechd.conf").write_text(CONFIG)
        (folder / ".libao").write_text("default_driver=null\n")

    def start(self):
        folder = self.folder
        options = ["-s", "-t", "0", "-c", "unix_socket", "-C", folder, "-L", folder, "-P", folder / "pid"]
        command = ["speech-dispatcher", *options, "-S", folder / "socket"]
        environment = os.environ | {"HOME": str(folder)}
        self.process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        wait_for((folder / "socket").exists, "the speech service")
        self.log = (folder / "speech-dispatcher.log").open(errors="replace")

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.log.close()
        for name in ("socket", "speech-dispatcher.log"):
            (self.folder / name).unlink(missing_ok=True)

    def hear(self, pattern):
        """Waits for the next utterance that matches."""
        return wait_for(lambda: next_match(self.log, pattern), pattern)


@pytest.fixture
def service(monkeypatch):
    if not shutil.which("speech-dispatcher"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("speech-dispatcher is not installed")
    # A socket's path has to be short, which a test's own folder is not.
    with tempfile.TemporaryDirectory() as name:
        service = Service(Path(name))
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{name}/socket")
        service.start()
        yield service
        service.stop()


@pytest.fixture
def hear(service):
    return service.hear


def next_match(log, pattern):
    said = (re.search(r"Queueing message \|(.*)\| with", line) for line in iter(log.readline, ""))
    return next(filter(None, (re.search(pattern, utterance[1]) for utterance in said if utterance)), None)


def test_a_game_is_finished_by_ear_alone(hear, launch):
    game = launch()
    keys = game.hand("keyboard")
    keys.press("f2")
    hear("Speech on. Word Search Studio. Play, Journey, Meadow 1")
    keys.press("confirm")
    size = int(hear(r"(\d+) rows by \d+ columns.*row 1, column 1")[1])
    keys.press("w")
    words = hear(r"^3 words left: (.*)\. 0 points")[1].split("; ")
    grid = []
    for row in range(1, size + 1):
        keys.press("r")
        grid.append(hear(rf"^Row {row}: (.*)")[1].replace(", ", ""))
        keys.press("down")
    keys.press("c")
    assert hear("^Column 1: (.*)")[1].split(", ") == [row[0] for row in grid]
    cursor = keys.cursor()
    for left, word in zip((2, 1, 0), words, strict=True):
        cells = find_word(grid, word, "easy")
        keys.walk(cursor, cells[0])
        keys.press("confirm")
        keys.walk(cells[0], cursor := cells[-1])
        spelled = ", ".join(grid[row][col] for row, col in cells)
        hear(rf"row {cursor[0] + 1}, column {cursor[1] + 1}\. Selected: {spelled}$")
        keys.press("confirm")
        hear(rf"{word.upper()}\. {left} words? left")
    game.await_results()
    assert hear("Solved! 3 stars.* 30 points. Perfect! Next level")


def test_a_miss_and_a_hint_are_spoken(hear, launch):
    game = launch(start=pack_start(), speech=True)
    keys = game.hand("keyboard")
    keys.trace([(0, 0), (0, 1)])
    assert hear("No match: one life lost. 2 lives left")
    keys.press("hint")
    row, col = game.state.hint_cells[0]
    assert hear(f"starts at the marked .: row {row + 1}, column {col + 1}")


def test_with_no_service_the_setting_says_so_and_the_game_runs(launch, monkeypatch):
    def none_answers(context):
        raise ValueError("Invalid or unsupported backend")

    monkeypatch.setattr("prism.Context.create_best", none_answers)
    game = launch()
    pad = game.hand("pad")
    pad.choose("Settings", "Speech (F2)")
    wait_for(lambda: not game.shell.speech.on, "speech to give up")
    game.frame()
    assert "No screen reader or speech service was found" in game.text
    pad.choose("Back", "Play")
    assert game.showing == "PlayScene"


def test_a_service_that_stops_answering_does_not_stop_the_game(launch, monkeypatch):
    asked, released = threading.Event(), threading.Event()
    voice = SimpleNamespace(output=lambda words, interrupt: (asked.set(), released.wait()))
    monkeypatch.setattr("prism.Context.create_best", lambda context: voice)
    game = launch(start=pack_start(), speech=True)
    assert asked.wait(60)
    game.hand("mouse").solve()
    assert game.state.outcome == "won"
    released.set()


def speaking(*phrases):
    speech = Speech()
    speech.switch(True)
    for phrase in phrases:
        speech.say(*phrase)
    speech.flush()
    return speech


def test_speech_goes_on_after_the_service_is_restarted(service):
    speech = speaking(["before"])
    service.hear("before")
    service.stop()
    speech.say("into the void")
    speech.flush()
    service.start()
    speech.say("after")
    speech.flush()
    assert service.hear("after") and speech.on


def test_voices_follow_the_language_in_use_and_a_words_own(service, ship_languages):
    ship_languages(es={})
    use_language("es")
    speaking(["Bien"], ["Has encontrado"], ["cat", "en"], ["miau", "no-such"], ["Quedan dos"])
    service.hear("Quedan dos")
    log = (service.folder / "speech-dispatcher.log").read_text(errors="replace")
    events = re.findall(
        r"DATA:\|SET SELF SYNTHESIS_VOICE (.*)|Queueing message \|(.*)\| with", log, re.IGNORECASE
    )
    assert [voice or words for voice, words in events] == [
        "Spanish (Spain)",
        "Bien. Has encontrado",
        "English (Great Britain)",
        "cat",
        "miau",
        "Spanish (Spain)",
        "Quedan dos",
    ]
