"""Tic-tac-toe by minimax. It never loses:

    arcade check tictactoe --with python3 tictactoe.py
"""

from functools import cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def free(squares: str) -> list[int]:
    return [index for index in range(9) if squares[index] == "."]


@cache
def worth(squares: str, mark: str, index: int) -> int:
    """What playing there leads to for `mark`: 1 is a win, 0 a draw and -1 a loss."""
    after = squares[:index] + mark + squares[index + 1 :]
    if any(after[a] == after[b] == after[c] == mark for a, b, c in LINES):
        return 1
    other = "O" if mark == "X" else "X"
    return -max((worth(after, other, reply) for reply in free(after)), default=0)


squares, mark = input().split()
best = max(free(squares), key=lambda index: worth(squares, mark, index))
print(best + 1)  # Squares count from 1.
