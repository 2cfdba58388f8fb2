"""What kind of evening each sample makes, with the computer on both sides."""

from benchmarks.runs import Line, Run, alone
from tests.support.evenings import SAMPLES, nothing_yet, play


def evenings(run: Run) -> Line:
    runs, together, table = 40 if run.quick else 300, nothing_yet(), {}
    for sample in SAMPLES:
        wins, rounds = together.wins, together.rounds
        play(sample, range(runs), into=together)
        table[sample] = {
            "% won": round(100 * (together.wins - wins) / runs),
            "rounds": round((together.rounds - rounds) / runs, 1),
        }
    aces = nothing_yet()
    for sample in SAMPLES:
        play(sample, range(runs // 10), "ace", aces)
    picks = {
        f"{game} {post}": {
            verb: round(100 * aces.picks[game, post][verb] / turns)
            for verb in sorted(aces.usual_picks((game, post)))
        }
        for (game, post), turns in sorted(aces.turns.items())
    }
    lost = together.single_seaters
    as_craft = 100 * (lost["destroyed"] + lost["abandoned"]) / lost.total()
    unit = "% of lost single-seaters destroyed or abandoned"
    return alone(as_craft, unit, samples=table, aces_picks=picks)
