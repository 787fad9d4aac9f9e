"""Does the game hold up with other players: careful ones, and ones with a habit?"""

from tabletop.core.wording import say
from tabletop.lab.advice import STRONGER, WEAKER, Advice, card_advice, rule_advice
from tabletop.lab.answers import Answer, Finding, Question
from tabletop.lab.careful import CAREFUL, CarefulCheck
from tabletop.lab.exploits.habits import Habit
from tabletop.lab.exploits.hunt import Hunt, Race, TriedHabits
from tabletop.lab.figures import Figures
from tabletop.lab.phrases import percent, with_interval
from tabletop.lab.study import Showing

_FAR_SIGHTED = {"hard", "expert"}


def answers(figures: Figures, careful: CarefulCheck | None, hunts: list[Hunt]) -> list[Answer]:
    study = figures.bench.study
    found: list[Answer] = []
    if not figures.mostly_ends:
        return found
    if figures.is_played_blindly and _FAR_SIGHTED.isdisjoint(study.bots):
        found.append(_poor_play())
    if study.is_quick:
        found.append(_careful(figures, careful))
    if study.seeks_exploits and figures.bench.version in study.tested and figures.bench.has_winners:
        found.append(_habits(hunts))
    return found


def _poor_play() -> Answer:
    question = Question("poor_play", "Would good players get these figures?", has_own_games=True)
    return question.unasked(
        "These bots play this game poorly: in most turns they see no difference between their "
        "choices, as when points come only at the end of a round. Choose hard bots, which look "
        "further ahead."
    )


def _careful(figures: Figures, check: CarefulCheck | None) -> Answer:
    question = Question(
        "careful_play", "Do careful players get the same kind of game?", has_own_games=True
    )
    if check is None or not check.is_complete:
        why = "These were {levels} bots, which blunder. Careful players may differ."
        return question.unasked(say(why, levels=sorted(set(figures.bench.study.bots))))
    holes = {
        "games": len(check.games),
        "level": CAREFUL,
        "turns": check.median,
        "usual": check.usual_median,
        "ending": figures.bench.endings.get(check.usual_ending, ""),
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
            rule_advice(figures.bench, "careful_length"),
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
            rule_advice(figures.bench, "careful_endings"),
        )
        question.report(weight, finding, "Careful players may end the game in another way")
    lengths = (
        "{games} games between {level} bots typically took {turns:,} turns, against {usual:,}."
    )
    note = say(lengths, **holes)
    return question.answer(f"{note} They ended in much the same ways. Only that was checked.", note)


def _habits(hunts: list[Hunt]) -> Answer:
    question = Question("exploits", "Does thinking beat every habit?", has_own_games=True)
    notes = []
    for hunt in hunts:
        template = "At {seats:# seat|# seats}, {n:# habit was|# habits were} tried."
        notes.append(say(template, seats=hunt.bench.study.setup.seats, n=hunt.habits_tried))
        if all(trial.against_easy.is_strict for trial in hunt.trials):
            notes.append("None of them clearly beats even an easy bot.")
        for trial in hunt.trials:
            if question.count(trial.weight):
                suspected = "{n:A habit|Two habits together} may do as well as thinking"
                if trial.against_easy.is_strict:
                    suspected = "One card or space may decide the game"
                if trial.against_careful.habits[0].is_blind:
                    suspected = "One action may decide the game"
                question.report(
                    trial.weight, _exploit(hunt, trial), say(suspected, n=len(trial.habits))
                )
            else:
                notes.append(_beaten(hunt, trial))
    answer = question.answer(" ".join(notes), " ".join(notes))
    if answer.raised or (hunts and all(hunt.is_complete for hunt in hunts)):
        return answer
    return question.unasked("The search for a winning habit has not reached its end.")


def _beaten(hunt: Hunt, trial: TriedHabits) -> str:
    template = "A player who {habit} beats easy bots, but won only {share} against {level} ones."
    if trial.against_easy.is_strict:
        template = (
            "A player who {habit} loses to easy bots, but with care won {share} against {level} "
            "ones."
        )
    if trial.against_careful.habits[0].is_blind:
        template = (
            "A player who {habit} loses to easy bots, but one who always does, with no thought, "
            "won only {share} against {level} ones."
        )
    if hunt.bench.is_one_side:
        template = "A player who {habit} won {share}, where {level} bots won {fair}."
    share, fair = percent(trial.against_careful.wins.value), percent(hunt.careful_fair)
    return say(template, habit=hunt.words_for(trial.habits), share=share, level=CAREFUL, fair=fair)


def _exploit(hunt: Hunt, trial: TriedHabits) -> Finding:
    easy, careful = trial.against_easy, trial.against_careful
    seats, first = hunt.bench.study.setup.seats, trial.habits[0].trait
    template = (
        "At {seats} seats, a player who {habit}, and otherwise plays like an easy bot, won {share} "
        "of {games:,} fresh games against easy bots, where {fair} is a fair share."
    )
    if hunt.bench.is_one_side:
        template = (
            "A player who {habit}, and otherwise plays like an easy bot, won {share} of {games:,} "
            "fresh games, where easy bots won {fair}."
        )
    evidence = say(
        template,
        seats=seats,
        habit=hunt.words_for(trial.habits),
        share=with_interval(easy.wins.share()),
        games=easy.wins.games,
        fair=percent(hunt.fair),
    )
    title = say("{n:A habit does|Two habits together do} as well as thinking", n=len(trial.habits))
    shown = easy
    if careful.habits[0].is_blind:
        title, shown = say("{name} decides the game", name=first.name), careful
        evidence += _tally("Always choosing it, with no thought, against {level} bots,", careful)
    elif hunt.bench.is_one_side:
        title = say("Nobody can win without {name}", name=first.name) if easy.is_strict else title
        evidence += _tally("With care," if easy.is_strict else "On further deals,", careful)
        template = " With no habit, {level} bots won {share}."
        evidence += say(template, level=CAREFUL, share=percent(hunt.careful_fair))
    elif easy.is_strict:
        title = say("Nobody can win without {name}", name=first.name)
        evidence += _tally("Care does not help: as a {level} bot among {level} ones,", careful)
    elif unaware := trial.against_unaware:
        evidence += _tally("Against {level} bots that think ahead, but lack the habit,", unaware)
        template = " Against those that are free to take it up too, it won {share}."
        evidence += say(template, share=percent(careful.wins.value))
    else:
        evidence += _tally("Against {level} bots, which think ahead,", careful)
        shown = careful if careful.won else easy
    return Finding(
        "dominant_strategy", title, evidence, _showing(hunt, shown), _mend(hunt, trial.habits[0])
    )


def _tally(against: str, race: Race) -> str:
    template = " {against} it won {won} of {games} games."
    if race.undecided:
        template = (
            " {against} it won {won} and lost {lost} of {games} games. The rest were shared, or "
            "dragged on until they were given up."
        )
    against = say(against, level=CAREFUL)
    return say(template, against=against, won=race.won, lost=race.lost, games=race.wins.games)


def _showing(hunt: Hunt, race: Race) -> Showing:
    assert race.shown is not None
    return hunt.showing(race, race.shown)


def _mend(hunt: Hunt, habit: Habit) -> Advice:
    trait = habit.trait
    if trait.group in ("card", "effects", "take") and trait.name in hunt.bench.card_names:
        is_needed = habit.seeks or habit.is_strict
        return card_advice(hunt.bench, trait.name, WEAKER if is_needed else STRONGER)
    if trait.group == "effects":
        return Advice(say("Likely mend: weaker effects for {space}.", space=trait.name))
    if trait.group == "action":
        template = "Likely mend: make {action} give more, or cost less."
        if habit.seeks or habit.is_strict:
            template = "Likely mend: make {action} give less, or give it a cost or a when."
        return Advice(say(template, action=trait.name))
    return rule_advice(hunt.bench, "dominant_strategy")
