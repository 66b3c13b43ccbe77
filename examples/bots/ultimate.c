/* Ultimate tic-tac-toe: wins a small board if it can, and else plays the first legal move.
 *
 *     cc -o bot ultimate.c && arcade check ultimate ./bot
 */
#include <stdio.h>
#include <string.h>

static const int LINES[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

static int wins_board(const char *squares, char mark, int move) {
    int board = move / 10 - 1, square = move % 10 - 1;
    char small[9];
    memcpy(small, squares + 9 * board, 9);
    small[square] = mark;
    for (int i = 0; i < 8; i++)
        if (small[LINES[i][0]] == mark && small[LINES[i][1]] == mark && small[LINES[i][2]] == mark)
            return 1;
    return 0;
}

int main(void) {
    char squares[82], mark;
    int best, move;
    if (scanf("%81s %c %d", squares, &mark, &best) != 3)
        return 1;
    while (scanf("%d", &move) == 1)
        if (wins_board(squares, mark, move) && !wins_board(squares, mark, best))
            best = move;
    printf("%d\n", best);
    return 0;
}
