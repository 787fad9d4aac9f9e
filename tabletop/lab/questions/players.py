"""Does the game hold up with other players: careful ones, and ones with a habit?"""

from dataclasses import replace

from tabletop.core.wording import say
from tabletop.lab.advice import rule_advice
from tabletop.lab.answers import Answer, Finding, Question
from tabletop.lab.careful import CAREFUL, CarefulCheck
from tabletop.lab.exploits.hunt import Hunt, Trial
from tabletop.lab.figures import Figures
from tabletop.lab.phrases import percent, with_interval
from tabletop.lab.study import Showing


def answers(figures: Figures, careful: CarefulCheck | None, hunt: Hunt | None) -> list[Answer]:
    study = figures.bench.study
    found = []
    if study.is_quick:
        found.append(_careful(figures, careful))
    if study.seeks_exploits and figures.bench.version in study.tested:
        found.append(_habits(figures, hunt))
    return [replace(answer, gains_by_more_games=False) for answer in found]


def _careful(figures: Figures, check: CarefulCheck | None) -> Answer:
    question = Question("careful_play", "Do careful players get the same kind of game?")
    if check is None or not check.is_complete:
        why = "These were {levels} bots, which blunder. Careful players may differ."
        return question.unasked(say(why, levels=sorted(set(figures.bench.study.bots))))
    holes = {
        "games": len(check.games),
        "level": CAREFUL,
        "turns": check.median,
        "usual": check.usual_median,
        "ending": figures.bench.rules.endings.get(check.usual_ending, ""),
        "share": percent(check.same_ending.value),
        "usual_share": percent(check.usual_share),
        "cut": sum(game.ending is None for game in check.games),
        "cap": check.most_turns,
        "long": int(check.long.x),
        "limit": check.long_from,
    }
    if question.count(weight := check.length_weight()):
        if holes["cut"]:
            template = (
                "Between {level} bots, {long} of {games} games took over {limit:,} turns, where "
                "the typical game here took {usual:,}. After {cap:,} turns, {cut:# was|# were} "
                "still going."
            )
        else:
            template = (
                "Between {level} bots, {long} of {games} games took over {limit:,} turns. Their "
                "typical game took {turns:,}, against {usual:,} here."
            )
        game = max(check.games, key=lambda game: game.turns)
        finding = Finding(
            "careful_length",
            "The game drags between careful players",
            say(template, **holes),
            Showing(game.number, check.bots, moves=game.moves),
            rule_advice(figures.version, "careful_length"),
        )
        question.report(weight, finding, "The game may drag between careful players")
    if question.count(weight := check.ending_weight()):
        template = (
            "The usual ending is that {ending}: {usual_share} of the games here, but only {share} "
            "of those between {level} bots."
        )
        game = next(it for it in check.games if it.ending not in (None, check.usual_ending))
        finding = Finding(
            "careful_endings",
            "Careful players end the game in another way",
            say(template, **holes),
            Showing(game.number, check.bots, moves=game.moves),
            rule_advice(figures.version, "careful_endings"),
        )
        question.report(weight, finding, "Careful players may end the game in another way")
    lengths = (
        "{games} games between {level} bots typically took {turns:,} turns, against {usual:,}."
    )
    note = say(lengths, **holes)
    return question.answer(f"{note} They ended in much the same ways. Only that was checked.", note)


def _habits(figures: Figures, hunt: Hunt | None) -> Answer:
    question = Question("exploits", "Does thinking beat every habit?")
    if hunt is None or not hunt.is_complete:
        return question.unasked("The search for a winning habit was stopped before its end.")
    for trial in hunt.trials:
        if question.count(trial.weight):
            finding = _exploit(figures, hunt, trial)
            question.report(trial.weight, finding, "A habit may do as well as thinking")
    tried = say("{n:# habit was|# habits were} tried.", n=hunt.habits_tried)
    beaten = [
        say(
            "A player who {habit} beats easy bots, but won only {share} against {level} ones.",
            habit=hunt.words_for(trial.habits),
            share=percent(trial.against_careful.wins.value),
            level=CAREFUL,
        )
        for trial in hunt.trials
        if not trial.weight.is_raised
    ]
    note = " ".join([tried, *(beaten or ["None of them clearly beats even an easy bot."])])
    return question.answer(note, " ".join([tried, *beaten]))


def _exploit(figures: Figures, hunt: Hunt, trial: Trial) -> Finding:
    race = trial.against_careful
    template = (
        "A player who {habit}, and otherwise plays like an easy bot, won {easy} of "
        "{easy_games:,} fresh games against easy bots, where {fair} is a fair share. Against "
        "{level} bots, which think ahead, it won {won}, lost {lost} and had no result or a shared "
        "one in {undecided} of {games} games."
    )
    if not race.undecided:
        template = (
            "A player who {habit}, and otherwise plays like an easy bot, won {easy} of "
            "{easy_games:,} fresh games against easy bots, where {fair} is a fair share. Against "
            "{level} bots, which think ahead, it won {won} of {games}."
        )
    evidence = say(
        template,
        habit=hunt.words_for(trial.habits),
        easy=with_interval(trial.against_easy.wins.share()),
        easy_games=trial.against_easy.wins.games,
        fair=percent(figures.fair_share),
        level=CAREFUL,
        won=race.won,
        lost=race.lost,
        undecided=race.undecided,
        games=race.wins.games,
    )
    best = race if race.won else trial.against_easy
    assert best.shown is not None
    watch = Showing(
        best.shown.number,
        (best.rival,) * figures.bench.study.setup.seats,
        tuple(habit.id for habit in trial.habits),
        best.shown.moves,
    )
    title = say("{n:A habit does|Two habits together do} as well as thinking", n=len(trial.habits))
    kind = "dominant_strategy"
    return Finding(kind, title, evidence, watch, rule_advice(figures.version, kind))
