"""`courtpiece-engine`: records, bots and matches from the command line."""

import argparse
import json
import os
import sys
from collections.abc import Iterator, Sequence
from math import ceil, inf
from pathlib import Path
from random import SystemRandom

from tqdm import tqdm

from engine import __version__
from engine.bots import BOTS
from engine.bots.search.budget import Budget
from engine.cards import SEATS
from engine.cli import arena, bench, bot_protocol, other_programs
from engine.coach.rating import mark_match
from engine.coach.review import review, turns_of
from engine.errors import InputError
from engine.helpers.arguments import BAD_INPUT, Parser
from engine.helpers.base32 import ALPHABET
from engine.helpers.documents import MOST_BYTES, read_bytes
from engine.helpers.threads import spare_cores
from engine.house_rules.presets import PRESETS
from engine.match import Match
from engine.online.rooms.limits import Limits
from engine.record import read_record
from engine.score import Result

INTERRUPTED = 130

_LIMITS = {
    "max-rooms": ("rooms", 1, "rooms with somebody in them"),
    "max-rooms-an-address": ("rooms_an_address", 1, "of those, started from one address"),
    "max-connections": ("connections", 1, "open connections; a seat's token gets in regardless"),
    "max-connections-an-address": ("connections_an_address", 1, "of those, from one address"),
    "new-rooms-a-minute": ("new_rooms_a_minute", 1, "from one address"),
    "wrong-codes-a-minute": ("wrong_codes_a_minute", 1, "from one address"),
    "disk-mb": ("disk_mb", 1, "for rooms at rest"),
    "keep-days": ("idle_match_s", 24 * 3600, "how long an untouched match is kept"),
}
"""By flag: the field of `Limits`, how many of its units the flag's is, and its help."""
_SIDES = f"{', '.join(BOTS)}, or {other_programs.PREFIX}COMMAND"


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"courtpiece-engine: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = Parser(prog="courtpiece-engine", description="Court Piece without the window.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    replay = commands.add_parser("replay", help="check a record and print each finished deal")
    replay.add_argument("record", type=Path, metavar="RECORD")
    replay.set_defaults(run=_replay)

    judge = commands.add_parser("review", help="judge each choice that one seat made")
    judge.set_defaults(run=_review)
    rate = commands.add_parser("rate", help="give one seat's accuracy and rating over a record")
    rate.set_defaults(run=_rate)
    for command in (judge, rate):
        command.add_argument("record", type=Path, metavar="RECORD")
        command.add_argument("--seat", required=True, type=int, choices=SEATS)

    hint = commands.add_parser("hint", help="advise on positions on standard input, a line each")
    hint.set_defaults(run=_bot, level=None, seed=0)

    bot = commands.add_parser("bot", help="answer positions on standard input, a line each")
    bot.add_argument("--level", required=True, type=str.lower, choices=BOTS)
    bot.set_defaults(run=_bot)

    match = commands.add_parser("arena", help="duplicate play between two bots")
    for name in ("A", "B"):
        match.add_argument(name, type=_side, metavar=name, help=_SIDES)
    game = match.add_mutually_exclusive_group(required=True)
    game.add_argument("--preset", type=str.lower, choices=PRESETS)
    game.add_argument("--rules-of", type=Path, metavar="RECORD", help="play by a record's rules")
    length = match.add_mutually_exclusive_group(required=True)
    length.add_argument("--pairs", type=_count, metavar="N", help="lone deals, each played twice")
    length.add_argument(
        "--matches", type=_count, metavar="N", help="whole matches, two on each run of layouts"
    )
    match.add_argument(
        "--patience",
        type=_count,
        default=other_programs.PATIENCE_S,
        metavar="SECONDS",
        help="how long another program may take over a move",
    )
    match.add_argument(
        "--same-calls", action="store_true", help="both sides call trump as tips does"
    )
    match.set_defaults(run=_arena)

    server = commands.add_parser("serve", help="run a room server for games with friends")
    server.add_argument("--host", default="127.0.0.1", metavar="H", help="default: loopback only")
    server.add_argument("--port", default=8470, type=_port, metavar="N", help="default: 8470")
    server.add_argument("--rooms", type=Path, metavar="FOLDER", help="where rooms are saved")
    server.add_argument(
        "--keys", type=Path, metavar="FOLDER", help="where the keys to saved rooms are kept"
    )
    server.add_argument(
        "--behind-proxy", action="store_true", help="take clients' addresses from X-Forwarded-For"
    )
    server.add_argument(
        "--codes-start",
        default=ALPHABET,
        type=_code_letters,
        metavar="LETTERS",
        help="the first letters of this server's codes, when it is one of several",
    )
    server.add_argument(
        "--relay",
        action="append",
        default=[],
        metavar="URL",
        help="also carry the rooms through this MQTT broker; may be repeated",
    )
    server.add_argument(
        "--relay-guests",
        action="append",
        default=[],
        metavar="URL",
        help="a broker with the login that goes into invitations, as one in --relay never does",
    )
    server.add_argument(
        "--site", default="", metavar="URL", help="where the phones' page is published, for --relay"
    )
    for flag, (name, unit, meaning) in _LIMITS.items():
        usual = round(getattr(Limits(), name) / unit)
        server.add_argument(
            f"--{flag}",
            default=usual,
            type=_count,
            metavar="N",
            help=f"{meaning}; default: {usual}",
        )
    server.set_defaults(run=_serve)

    speed = commands.add_parser("bench", help="time the search, and fingerprint its decisions")
    speed.set_defaults(run=_bench)

    for command in (bot, match, hint):
        command.add_argument(
            "--think-ms", type=_count, metavar="N", help="a time limit for levels that search"
        )
        command.add_argument(
            "--layouts", type=_count, metavar="N", help="the most layouts to play out for a move"
        )
    for command in (bot, match):
        command.add_argument(
            "--seed",
            type=int,
            default=SystemRandom().randrange(10**9),
            metavar="N",
            help="makes the run repeatable",
        )
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= float(text) <= 10**9:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to a billion")
    return int(text)


def _side(text: str) -> str:
    if text.lower().startswith(other_programs.PREFIX):
        return other_programs.PREFIX + text[len(other_programs.PREFIX) :]
    if text.lower() not in BOTS:
        raise argparse.ArgumentTypeError(f"invalid choice: {text!r} (choose from {_SIDES})")
    return text.lower()


def _port(text: str) -> int:
    if not text.isdecimal() or float(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port number from 0 to 65535")
    return int(text)


def _code_letters(text: str) -> str:
    if not text or not set(text.upper()) <= set(ALPHABET):
        raise argparse.ArgumentTypeError(f"{text!r} is not made of letters from {ALPHABET}")
    return text.upper()


def _serve(options: argparse.Namespace) -> None:
    from engine.cli import serve  # Late, since aiohttp would slow every other command's start.

    flags = vars(options)
    limits = {
        name: unit * flags[flag.replace("-", "_")] for flag, (name, unit, _) in _LIMITS.items()
    }
    serve.run(options, Limits(**limits))


def _read(path: Path) -> Match:
    try:
        return read_record(read_bytes(path))
    except InputError as error:
        raise InputError("{file}: {cause}", file=path, cause=error) from error


def _replay(options: argparse.Namespace) -> None:
    for result in _read(options.record).results:
        print(json.dumps(_line(result)))


def _review(options: argparse.Namespace) -> None:
    match = _read(options.record)
    for number in range(len(match.logs)):
        deal = match.deal_at(number)
        turns = turns_of([*deal.history(), deal], options.seat)
        for verdict in review([turn for turn in turns if len(turn.view.allowed()) > 1], Budget()):
            had, missed = verdict.prospect, verdict.missed
            line = {
                "deal": number,
                "index": verdict.index,
                "played": str(verdict.played),
                "best": str(verdict.best),
                "grade": verdict.grade,
                "loss": round(max(0, missed.won - had.won), 3),
                "court_loss": round(max(0, missed.court - had.court), 3),
            }
            print(json.dumps(line), flush=True)


def _rate(options: argparse.Namespace) -> None:
    marks = mark_match(_read(options.record), options.seat, Budget(cores=spare_cores()))
    accuracy = None if marks.accuracy is None else round(marks.accuracy, 2)
    line = {"choices": marks.choices, "accuracy": accuracy}
    print(json.dumps(line | {"rating": marks.rating, "margin": marks.margin}))


def _line(result: Result) -> dict[str, object]:
    return {
        "winner": result.winner,
        "tricks": result.tricks,
        "pile": result.pile,
        "court": result.court is not None,
        "courts": result.score.courts,
        "streak": result.score.streak,
        "points": result.score.points,
        "next_dealer": result.next_dealer,
    }


def _budget(options: argparse.Namespace) -> Budget:
    return Budget(options.think_ms, options.layouts)


def _bench(options: argparse.Namespace) -> None:
    for line in bench.report():
        print(line, flush=True)


def _bot(options: argparse.Namespace) -> None:
    for line in _requests():
        answer = bot_protocol.answer(line, options.level, options.seed, _budget(options))
        print(json.dumps(answer), flush=True)


def _requests() -> Iterator[bytes]:
    """Each line of standard input. Of one that is too long, only enough is kept to refuse it."""
    while line := sys.stdin.buffer.readline(MOST_BYTES + 1):
        rest = line
        while len(rest) > MOST_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MOST_BYTES + 1)
        yield line


def _arena(options: argparse.Namespace) -> None:
    count = options.pairs or ceil(options.matches / 2)
    rules = PRESETS[options.preset].rules if options.preset else _read(options.rules_of).rules
    terms = (options.A, options.B, rules, count, options.seed, _budget(options), options.same_calls)
    playing = arena.play_pairs(*terms, options.patience, matches=bool(options.matches))
    pairs = list(tqdm(playing, total=count, unit="pair", leave=False))
    unit, units = ("deal", "deals") if options.pairs else ("match", "matches")
    print(
        f"{options.A} against {options.B}: {rules.preset}, "
        f"{2 * count} duplicate {units}, seed {options.seed}"
    )
    print(f"{units} won: {_with_interval([pair.won for pair in pairs], '.1%', 0, 1)}")
    if options.matches:
        print(f"deals won: {_with_interval([pair.deals_won for pair in pairs], '.1%', 0, 1)}")
    courts = _with_interval([pair.net_courts for pair in pairs], "+.3f", -inf, inf)
    print(f"net courts a {unit}: {courts}")


def _with_interval(by_pair: Sequence[float], style: str, least: float, most: float) -> str:
    estimate = arena.estimate(by_pair)
    if estimate.margin is None:
        return f"{estimate.mean:{style}} (too few pairs for an interval)"
    low = max(least, estimate.mean - estimate.margin)
    high = min(most, estimate.mean + estimate.margin)
    return f"{estimate.mean:{style}} (95% interval {low:{style}} to {high:{style}})"
