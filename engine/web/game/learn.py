"""The tutorial, the rules, lessons and puzzles."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from engine.coach.hint import Hint
from engine.language.speech import tr
from engine.lessons.menu import Course, menu
from engine.lessons.pages import Page
from engine.lessons.steps import Step, Task
from engine.lessons.tutorial import COURTS_TO_COME, STEPS
from engine.presentation.words.names import game_name
from engine.progress.line_up import with_opponents_of
from engine.session.study import Study
from engine.session.tutorial import TutorialSession
from engine.web.game import own_match, rules
from engine.web.game.parts import Parts, button, card, heading, item, note, row, title, tool, when
from engine.web.game.phone import Phone
from engine.web.game.so_far import open_so_far
from engine.web.game.table import Advice, Options, Table


def open_learn(phone: Phone) -> None:
    def study(course: Course) -> None:
        _Studying(phone, course.pages())

    def draw() -> Parts:
        own = phone.settings.rules
        page = menu(phone.game.puzzles, phone.game.ratings, own, date.today())
        yield title(tr("Learn"))
        for way, then in (
            (page.tutorial, partial(_Tutorial, phone)),
            (page.rules, partial(rules.open_how_to_play, phone, own)),
            (page.puzzles, partial(study, page.mixed)),
        ):
            yield item(way.title, way.note, then=then, aside=way.verb)
        yield page.mistakes and item(page.mistakes.verb, then=partial(study, page.mistakes))
        for topic in page.topics:
            ways = (button(it.verb, partial(study, it)) for it in (topic.lesson, topic.puzzles))
            yield card(heading(topic.title), note(topic.progress), row(*ways))
        yield note(page.note)

    phone.open(draw)


class _Studying:
    def __init__(self, phone: Phone, pages: Sequence[Page]) -> None:
        self._phone, self._study = phone, Study(phone.game, pages)
        self._advice: Advice | None = None
        self._study.said.connect(self._hear)
        Table(phone, self._study, Options(advice=lambda: self._advice, tools=self._tools))
        self._study.turn(0)

    def _hear(self, subject: str, text: str, hint: Hint | None) -> None:
        self._advice = Advice(subject, text, hint, is_final=self._study.is_answered)

    def _tools(self) -> Parts:
        study, phone = self._study, self._phone
        if not study.is_answered and study.latest:
            yield tool(tr("So far"), "score", partial(open_so_far, phone, study.latest.snapshot))
        else:
            yield tool(tr("Back"), "back", partial(study.turn, -1) if study.number else None)
        onward = phone.close if study.is_last else partial(study.turn, 1)
        yield button(study.way_on, onward, "primary" if study.is_answered else None)


class _Tutorial:
    def __init__(self, phone: Phone) -> None:
        self._phone, self._session = phone, TutorialSession(phone.game)
        self._step, self._is_corrected = STEPS[0], False
        self._session.step_changed.connect(self._follow)
        self._session.corrected.connect(self._correct)
        self._session.finished.connect(self._finish)
        options = Options(advice=self._advice, tools=self._tools, heading=tr("Tutorial"))
        Table(phone, self._session, options)
        self._session.begin_lesson()

    def _follow(self, step: Step) -> None:
        self._step, self._is_corrected = step, False

    def _correct(self, _: Task) -> None:
        self._is_corrected = True

    def _finish(self) -> None:
        phone = self._phone
        if not phone.settings.tutorial_offered:  # They have never played here.
            phone.adopt(with_opponents_of(phone.settings, "beginner"))
        phone.close_all()
        own_match.start(phone)

    def _advice(self) -> Advice:
        """A step's words stay after it ends, while the cards move on to the next."""
        step, own = self._step, self._phone.settings.rules
        told = Advice(tr(step.title), tr(step.text))
        if self._session.step is None:
            return told
        told = told._replace(glowing=step.glowing, spot=step.spot.name.lower() if step.spot else "")
        if step is STEPS[-1]:
            to_come = tr(COURTS_TO_COME[own.court]).format(game=game_name(own))
            return told._replace(text=f"{told.text} {to_come}")
        if isinstance(step, Task) and self._is_corrected:
            return told._replace(text=tr(step.correction), is_alert=True, lifted=step.answer)
        return told._replace(lifted=step.answer) if isinstance(step, Task) and step.lifted else told

    def _tools(self) -> Parts:
        session = self._session
        yield when(session.can_go_back, tool(tr("Back"), "back", session.go_back))
        verb = tr("Play") if self._step is STEPS[-1] else tr("Next")
        onward = button(verb, session.read_on if session.step else None, "primary")
        yield when(not isinstance(self._step, Task), onward)
