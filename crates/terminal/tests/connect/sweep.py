"""A bot that lays its ships in rows, fires at each cell in turn, and logs all that it hears.

An argument such as `place=ahoy` replaces its answer to a question. The answers `stall`, `crash`
and `late` are things that it does.
"""

import os
import select
import sys
import time

answers = dict(argument.split("=") for argument in sys.argv[1:])
assert "WARDROOM_TOKEN" not in os.environ

# Unbuffered, so that `select` sees the next line.
for line in map(bytes.decode, open(0, "rb", buffering=0)):
    os.write(2, f"heard {line}".encode())
    word, *rest = line.split()
    answer = answers.get(word)
    if answer == "stall":
        time.sleep(1000)
    elif answer == "crash":
        sys.exit(3)
    elif answer == "late":
        select.select([0], [], [])
    elif answer:
        print(answer, flush=True)
        continue
    if word == "game":
        rows, columns = map(int, rest[0].split("x"))
        cells = (f"{chr(65 + r)}{c + 1}" for r in range(rows) for c in range(columns))
        ships = [f"{row}1-{row}{length}" for row, length in zip("ACEGI", rest[1].split(","))]
    elif word == "place" and answer != "":
        print(*ships, flush=True)
    elif word == "fire":
        print(next(cells), flush=True)
