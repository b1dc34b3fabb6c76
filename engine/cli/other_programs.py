"""Another program as a player: it is sent the bot protocol's requests, and answers them."""

import os
import shlex
import subprocess
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from msgspec import Struct

from engine.actions import Action, parse_action
from engine.cards import Hand
from engine.cli.bot_protocol import write_request
from engine.errors import InputError
from engine.helpers.documents import MOST_BYTES, parse_object, shaped
from engine.view import Refusal, View

PREFIX = "run:"
PATIENCE_S = 30


class _Answer(Struct):
    action: str = ""
    error: str = ""


class OtherProgram:
    """Raises InputError if the program dies, stalls or breaks the rules."""

    def __init__(self, command: str, patience_s: float = PATIENCE_S) -> None:
        self._command, self._patience_s = command, patience_s
        try:
            # No shell is involved. Windows splits a command line by itself.
            words = command if os.name == "nt" else shlex.split(command) or [""]
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise self._fault("cannot be started: {cause}", cause=error) from error
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._converse, daemon=True).start()

    def choose(self, view: View, dealt: Hand) -> Action:
        self._requests.put(write_request(view, dealt) + b"\n")
        try:
            line = self._answers.get(timeout=self._patience_s)
        except Empty:
            raise self._fault(
                "gave no answer within {seconds} s.", seconds=self._patience_s
            ) from None
        if not line:
            raise self._fault("ended without answering.")
        try:
            answer = shaped(parse_object(line), _Answer)
            action = None if answer.error else parse_action(answer.action)
        except InputError as error:
            raise self._fault("gave an answer that is no action. {cause}", cause=error) from error
        if action is None:
            raise self._fault("refused a request: {cause}", cause=answer.error)
        if action not in view.legal():
            cause = (view.refusal(action) or Refusal.FOLLOW_SUIT).value
            raise self._fault(
                'played "{move}", which is illegal. {cause}', move=action, cause=cause
            )
        return action

    def close(self) -> None:
        self._requests.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)
        self._process.kill()
        self._process.wait()

    def _converse(self) -> None:
        """On a thread of its own, since either pipe can block for ever."""
        assert self._process.stdin and self._process.stdout
        with suppress(OSError), self._process.stdout as answers, self._process.stdin as requests:
            while request := self._requests.get():
                requests.write(request)
                requests.flush()
                self._answers.put(answers.readline(MOST_BYTES))
        self._answers.put(b"")

    def _fault(self, what: str, **values: object) -> InputError:
        return InputError('The program "{command}" ' + what, command=self._command, **values)
