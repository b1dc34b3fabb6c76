"""`courtpiece-engine`, as a script sees it."""

import json
import re
import subprocess
import sys

import pytest

from engine import __version__
from engine.cli.main import main
from engine.house_rules.presets import PRESETS
from tests.support import EXAMPLES, ROOT

ARENA = ["arena", "tips", "random", "--preset", "hokm", "--pairs"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("preset", PRESETS)
def test_each_example_replays_to_its_expected_lines(run, preset):
    expected = (EXAMPLES / f"{preset}.expected.jsonl").read_text()
    assert run("replay", EXAMPLES / f"{preset}.json") == (0, expected, "")


def test_replay_prints_a_redeal_and_no_unfinished_deal(run):
    _, out, _ = run("replay", EXAMPLES.parent / "record-v1.courtpiece")
    assert [json.loads(line)["winner"] for line in out.splitlines()] == [None, 0]


def test_help_and_version(run):
    assert run("--version") == (0, f"courtpiece-engine {__version__}\n", "")
    status, out, _ = run("--help")
    assert status == 0
    assert all(command in out for command in ("replay", "bot", "arena"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["deal"], "deal"),
        (["replay", "missing.courtpiece"], "missing.courtpiece: The file cannot be read"),
        (["replay", EXAMPLES], "cannot be read"),
        (["replay", EXAMPLES / "hokm.expected.jsonl"], "line 2, column 1"),
        (["bot", "--level", "genius"], "genius"),
        (["bot", "--level", "tips", "--think-ms", "-5"], "--think-ms"),
        ([*ARENA, "0"], "--pairs"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_arena_is_repeatable_and_gives_intervals(run):
    status, out, progress = run(*ARENA, 4, "--seed", 1)
    assert (status, out) == run(*ARENA, 4, "--seed", 1)[:2]
    assert re.search(r"deals won: .*95% interval.*\nnet courts.*95% interval", out)
    assert "0/4" in progress


def test_the_bot_answers_each_line_at_once_carries_on_and_never_imports_qt():
    good = '{"rules": {"preset": "hokm"}, "dealer": 3, "seat": 0, "hand": "2D 3D 4D AS AH"}'
    script = (
        "import sys; from engine.cli.main import main; main(['bot', '--level', 'tips']);"
        "sys.exit('PySide6' in sys.modules)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, text=True, **pipes) as bot:
        answers = []
        for line in ("nonsense", good):
            print(line, file=bot.stdin, flush=True)
            answers.append(json.loads(bot.stdout.readline()))
    assert (list(answers[0]), answers[1], bot.returncode) == (["error"], {"action": "trump D"}, 0)


def test_arena_plays_whole_matches(run):
    status, out, _ = run(*ARENA[:-1], "--matches", 4, "--seed", 1)
    assert status == 0
    assert "4 duplicate matches" in out
    assert re.search(r"matches won: [\d.]+% \(95% interval", out)
