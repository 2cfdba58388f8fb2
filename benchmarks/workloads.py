"""Every workload by name. Those with a peer come first."""

from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks import (
    afterwards,
    agreement,
    browser,
    computer,
    decks,
    footprint,
    history,
    interfaces,
    map_import,
    neighbours,
    odds,
    preparing,
    roster,
    rounds,
    samples,
    theatre,
    war,
)
from benchmarks.armies import FILE_GAMES, GAMES
from benchmarks.features.workload import features
from benchmarks.live.measuring import measure
from benchmarks.live.rounds import live_rounds
from benchmarks.live.scaling import four_webs
from benchmarks.runs import Line, Run, alone
from benchmarks.simulation import attacks_a_second


def live(mode: str, battles: int, spectators: int, peer_store: str, run: Run) -> Line:
    return run.side_by_side(
        "commands a second",
        lambda: measure(mode, battles, spectators, run.seconds)["commands_per_s"],
        lambda peers: peers.commands_a_second(battles, spectators, run.seconds, peer_store),
    ) | {"against": f"boardgame.io, {'in memory' if peer_store == 'memory' else 'on files'}"}


def simulation(run: Run, *, on_a_deck: bool = False) -> Line:
    """The slowest of the three games."""
    by_game: list[dict[str, int]] = []

    def slowest() -> float:
        rate = partial(attacks_a_second, seconds=run.seconds / 2, on_a_deck=on_a_deck)
        by_game.append({game: round(rate(game)) for game in GAMES})
        return min(by_game[-1].values())

    line = run.side_by_side("attacks a second", slowest, lambda p: p.attacks_a_second(run.seconds))
    return line | {"against": "Pokémon Showdown", "runs": by_game}


def file_games(run: Run) -> Line:
    """The slowest game from a file, beside the slowest that is written in Python."""
    games, rate = (*GAMES, *FILE_GAMES), partial(attacks_a_second, seconds=run.seconds / 6)
    # In turns, so that a busy moment falls on all alike, and the first fills each game's table.
    turns = [{game: rate(game) for game in games} for _ in range(4)]
    rates = {game: round(median(turn[game] for turn in turns[1:])) for game in games}
    from_file, in_python = (min(rates[game] for game in group) for group in (FILE_GAMES, GAMES))
    return alone(from_file / in_python, "times the slowest built-in game", attacks_a_second=rates)


WORKLOADS: dict[str, Callable[[Run], Line]] = {
    "live-1": partial(live, "laptop", 1, 0, "memory"),
    "live-1-files": partial(live, "laptop", 1, 0, "durable"),
    "live-50": partial(live, "laptop", 50, 0, "memory"),
    "live-spectators": partial(live, "laptop", 1, 500, "memory"),
    "server-1-files": partial(live, "server", 1, 0, "durable"),
    "server-50": partial(live, "server", 50, 0, "memory"),
    "server-spectators": partial(live, "server", 1, 500, "memory"),
    "simulation": simulation,
    "simulation-deck": partial(simulation, on_a_deck=True),
    "file-games": file_games,
    "replay": history.replay,
    "live-rounds": partial(live_rounds, "laptop"),
    "server-rounds": partial(live_rounds, "server"),
    "history": history.growth,
    "computer": computer.skills,
    "agreement": agreement.agreement,
    "samples": samples.evenings,
    "rounds": rounds.growth,
    "decks": decks.decks,
    "first-page": interfaces.first_page,
    "command-line": interfaces.command_line,
    "tables": interfaces.tables,
    "features": features,
    "neighbours": neighbours.neighbours,
    "looking-back": afterwards.looking_back,
    "reports": afterwards.reports,
    "exports": afterwards.exports,
    "builder": preparing.builder,
    "calculator": preparing.calculator,
    "roster-import": roster.importing,
    "map-import": map_import.importing,
    "chances": odds.chances,
    "balance": odds.balance,
    "dashboard": war.dashboard,
    "theatre": theatre.theatre,
    "theatre-browser": browser.large_theatre,
    "first-odds": war.first_odds,
    "live-beside-odds": war.live_beside_odds,
    "roster": roster.reading,
    "tap": browser.tap,
    "map": browser.crowded_map,
    "deck_map": browser.deck_map,
    "log": browser.long_log,
    "four-webs": four_webs,
    "two-workers": odds.two_workers,
    "idle": footprint.idle,
    "memory": footprint.many_tables,
    "soak": footprint.soak,
}
