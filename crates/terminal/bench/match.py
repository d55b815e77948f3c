"""Referees a match between `wardroom chess uci` and a limited Stockfish."""

import argparse
import csv
import io
import math
import statistics
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.pgn
from chess.engine import INFO_SCORE, Limit, SimpleEngine

SECONDS_A_MOVE = 0.1
# An engine that takes this long over a move loses on time.
FORFEIT_SECONDS = 1.0
# A game is given up once both engines have seen this lead, in centipawns, for this many plies.
HOPELESS_LEAD, HOPELESS_PLIES = 700, 6


@dataclass
class Player:
    """An engine, and the longest that it has taken over a move."""

    engine: SimpleEngine
    slowest: float = 0.0


def read_openings(path: Path) -> list[chess.Board]:
    """The position after each line in the file's `pgn` column."""
    with path.open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        games = [chess.pgn.read_game(io.StringIO(row["pgn"])) for row in rows]
    return [game.end().board() for game in games if game]


def play(board: chess.Board, players: dict[chess.Color, Player]) -> tuple[chess.Color | None, str]:
    """The winner and how the game ended. python-chess raises an error at an illegal move."""
    game, leads = object(), []
    while not (outcome := board.outcome()):
        if board.is_repetition() or board.is_fifty_moves():
            return None, "repetition or fifty moves"
        player, asked = players[board.turn], time.monotonic()
        answer = player.engine.play(board, Limit(time=SECONDS_A_MOVE), game=game, info=INFO_SCORE)
        taken = time.monotonic() - asked
        player.slowest = max(player.slowest, taken)
        if taken > FORFEIT_SECONDS or not answer.move:
            return not board.turn, "forfeit"
        board.push(answer.move)

        score = answer.info.get("score")
        leads.append(score.white().score(mate_score=100_000) if score else 0)
        recent = leads[-HOPELESS_PLIES:]
        if len(recent) == HOPELESS_PLIES and max(min(recent), -max(recent)) >= HOPELESS_LEAD:
            return recent[0] > 0, "adjudication"
    return outcome.winner, outcome.termination.name.lower()


def match(ours: Player, theirs: Player, openings: list[chess.Board], games: int) -> None:
    """Plays openings from all through the list, each with both colours, and prints the score."""
    points: list[float] = []
    endings: Counter[str] = Counter()
    for number in range(games):
        board = openings[number // 2 * len(openings) // math.ceil(games / 2)].copy()
        color = number % 2 == 0
        winner, ending = play(board, {color: ours, not color: theirs})
        points.append(0.5 if winner is None else float(winner == color))
        endings[ending] += 1
        progress = f"Game {number + 1}: {points[-1]} by {ending} at move {board.fullmove_number}"
        print(f"{progress}; {sum(points)} in all", file=sys.stderr)

    error = statistics.stdev(points) / math.sqrt(games)
    print(f"{points.count(1)} won, {points.count(0.5)} drawn, {points.count(0)} lost")
    print(f"Score: {statistics.mean(points):.1%} ± {error:.1%}")
    print("Endings:", ", ".join(f"{count} {ending}" for ending, count in endings.most_common()))
    print(f"Slowest move: {ours.slowest:.3f} s, and Stockfish's {theirs.slowest:.3f} s")


def main() -> None:
    """Starts both engines, and runs the match that the command line describes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("openings", type=Path)
    parser.add_argument("--wardroom", required=True)
    parser.add_argument("--stockfish", required=True)
    parser.add_argument("--elo", type=int, required=True)
    parser.add_argument("--games", type=int, required=True)
    options = parser.parse_args()
    with (
        SimpleEngine.popen_uci([options.wardroom, "chess", "uci"]) as ours,
        SimpleEngine.popen_uci(options.stockfish) as theirs,
    ):
        theirs.configure({"UCI_LimitStrength": True, "UCI_Elo": options.elo})
        print(f"{ours.id['name']} against {theirs.id['name']} at UCI_Elo {options.elo}")
        match(Player(ours), Player(theirs), read_openings(options.openings), options.games)


if __name__ == "__main__":
    main()
