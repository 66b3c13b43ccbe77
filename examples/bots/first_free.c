/* The smallest tic-tac-toe player. See how it loses:
 *
 *     cc -o bot first_free.c && arcade check tictactoe ./bot
 */
#include <stdio.h>
#include <string.h>

int main(void) {
    char squares[10];
    if (scanf("%9s", squares) != 1)
        return 1;
    printf("%d\n", (int)strcspn(squares, ".") + 1);
    return 0;
}
