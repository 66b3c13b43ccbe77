"""Ultimate tic-tac-toe: wins a small board if it can, and else plays the first legal move.

    arcade check ultimate --with python3 ultimate.py
"""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def wins_board(squares: str, mark: str, move: str) -> bool:
    board, square = int(move[0]) - 1, int(move[1]) - 1
    small = list(squares[9 * board : 9 * board + 9])
    small[square] = mark
    return any(small[a] == small[b] == small[c] == mark for a, b, c in LINES)


squares, mark, *moves = input().split()
print(max(moves, key=lambda move: wins_board(squares, mark, move)))
