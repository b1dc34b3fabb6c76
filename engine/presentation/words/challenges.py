"""What is said about a challenge."""

from statistics import fmean

from engine.challenge import days
from engine.challenge.bot_versions import marks_of
from engine.challenge.code import DEALS, Challenge
from engine.challenge.rule_digits import write_digits
from engine.challenge.scorecard import DealScore, Help, Scorecard, Standing
from engine.house_rules.rules import Rules
from engine.language.speech import phrase, tr
from engine.presentation.words.dates import day_text
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.names import game_name

STANDINGS = {
    Standing.AHEAD: phrase("You did better"),
    Standing.LEVEL: phrase("Level"),
    Standing.BEHIND: phrase("Master did better"),
}
_BY_ACCURACY = STANDINGS | {
    Standing.AHEAD: phrase("You, by accuracy"),
    Standing.BEHIND: phrase("Master, by accuracy"),
}
_HELPS = {Help.UNDO: phrase("Undo"), Help.HINT: phrase("Hint"), Help.RESTART: phrase("Restarted")}


def title(challenge: Challenge) -> str:
    return tr("Daily challenge") if days.day_of(challenge) else tr("Challenge")


def game(rules: Rules, rules_name: str = "") -> str:
    if rules_name:
        return game_name(rules, rules_name)
    has_house_rules = len(write_digits(rules)) > 1
    sentence = tr("{game}, with house rules") if has_house_rules else "{game}"
    return sentence.format(game=game_name(rules))


def subject(challenge: Challenge, rules_name: str = "") -> str:
    """The game, and the day if it has one."""
    if (day := days.day_of(challenge)) is None:
        return game(challenge.rules, rules_name)
    return tr("{game} · {day}").format(game=game(challenge.rules, rules_name), day=day_text(day))


def outcome(rules: Rules, deal_score: DealScore) -> str:
    say = voice_of(rules)
    if deal_score.courts > 1:
        sentence = say("Won {count} courts") if deal_score.won else say("Lost {count} courts")
        return sentence.format(count=deal_score.courts)
    if deal_score.courts:
        return say("Won a court") if deal_score.won else say("Lost a court")
    return tr("Won") if deal_score.won else tr("Lost")


def accuracy(deal_score: DealScore) -> str:
    if deal_score.awaits_accuracy:
        return tr("Measuring…")
    if deal_score.accuracy is None:
        return ""
    return tr("Accuracy {number}%").format(number=deal_score.accuracy)


def standing(yours: DealScore, masters: DealScore) -> str:
    """How one deal compares, and what decided it."""
    names = _BY_ACCURACY if yours.worth == masters.worth else STANDINGS
    return tr(names[yours.against(masters)])


def helps(deal_score: DealScore) -> str:
    return tr(", ").join(tr(name) for kind, name in _HELPS.items() if kind in deal_score.helps)


def progress(card: Scorecard) -> str:
    if card.is_complete:
        return verdict(card)
    return tr("{count} of {deals} deals played").format(count=len(card.yours), deals=DEALS)


def verdict(card: Scorecard) -> str:
    if not card.yours:
        return tr("Can you do better than Master?")
    if not card.is_complete:
        if card.next_deal:
            return progress(card)
        return tr("Master is still playing…") if len(card.masters) < DEALS else tr("Measuring…")
    lead = card.lead
    if lead == 0:
        return tr("Level with Master")
    return tr("You beat Master!") if lead > 0 else tr("Master wins this one")


def tally(card: Scorecard) -> str:
    if not card.standings:
        say = voice_of(card.challenge.rules)
        return say(
            "Master plays your cards against the same bots. Wins and courts count, and accuracy "
            "decides a level deal."
        )
    better, level, worse = map(card.standings.count, STANDINGS)
    sentence = tr("Against Master: {better} better, {level} level, {worse} worse.")
    return sentence.format(better=better, level=level, worse=worse)


def caveat(card: Scorecard) -> str:
    """Why the results may not compare fairly, if there is a reason."""
    if card.bots_met and card.friends_bots not in ((), card.bots_met):
        return tr("Your friend had the same cards, but met another version of the bots.")
    if len(card.bots_met) > 1:
        return tr("The bots were updated during this challenge, so their play differs.")
    return ""


def result_line(card: Scorecard, rules_name: str = "") -> str:
    """The comparison as one line for a chat. Pasted into the game, it opens the challenge."""
    challenge = card.challenge
    sentence = tr("Court Piece challenge {code} ({subject}). Me: {yours}. Master: {masters}.")
    compared = len(card.standings)
    parts = [
        sentence.format(
            code=card.code,
            subject=subject(challenge, rules_name),
            yours=_listed(challenge.rules, card.yours[:compared]),
            masters=_listed(challenge.rules, card.masters[:compared]),
        ),
        tally(card),
    ]
    pairs = zip(card.yours[:compared], card.masters, strict=False)
    if both := [
        (me.accuracy, it.accuracy) for me, it in pairs if None not in (me.accuracy, it.accuracy)
    ]:
        mine, its = (round(fmean(each)) for each in zip(*both, strict=True))
        parts.append(
            tr("Accuracy {yours}%, and Master’s {masters}%.").format(yours=mine, masters=its)
        )
    if any(deal_score.helps for deal_score in card.yours[:compared]):
        parts.append(tr("(* with undo, a hint or a restart)"))
    return " ".join([*parts, marks_of(card.bots_met)])


def _listed(rules: Rules, deal_scores: tuple[DealScore, ...]) -> str:
    return tr(", ").join(outcome(rules, each) + ("*" if each.helps else "") for each in deal_scores)


def streak(count: int) -> str:
    return tr("Days in a row: {count}").format(count=count)
