/* Tic-tac-toe by minimax. It never loses:
 *
 *     cc -o bot tictactoe.c && arcade check tictactoe ./bot
 */
#include <stdio.h>

static const int LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

static int has_line(const char *squares, char mark) {
    for (int i = 0; i < 8; i++)
        if (squares[LINES[i][0]] == mark && squares[LINES[i][1]] == mark && squares[LINES[i][2]] == mark)
            return 1;
    return 0;
}

/* What `mark` can force: 1 is a win, 0 a draw and -1 a loss. The way to it goes in `best`. */
static int search(char *squares, char mark, int *best) {
    char other = mark == 'X' ? 'O' : 'X';
    int best_worth = 0, reply;
    *best = -1;
    for (int index = 0; index < 9 && best_worth < 1; index++) {
        if (squares[index] != '.')
            continue;
        squares[index] = mark;
        int worth = has_line(squares, mark) ? 1 : -search(squares, other, &reply);
        squares[index] = '.';
        if (*best < 0 || worth > best_worth) {
            *best = index;
            best_worth = worth;
        }
    }
    return best_worth;
}

int main(void) {
    char squares[10], mark;
    int best;
    if (scanf("%9s %c", squares, &mark) != 2)
        return 1;
    search(squares, mark, &best);
    printf("%d\n", best + 1); /* Squares count from 1. */
    return 0;
}
