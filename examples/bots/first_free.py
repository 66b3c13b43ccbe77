# The smallest tic-tac-toe player. See how it loses:
#     arcade check tictactoe --with python3 first_free.py
squares, mark = input().split()
print(squares.index(".") + 1)
