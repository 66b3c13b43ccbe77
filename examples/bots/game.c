/* A whole game, as it might be handed in. The computer wins if it can and blocks if it must. */
#include <stdio.h>
#include <string.h>

static char board[] = ".........";

static int has_won(char mark) {
    for (const char *line = "012345678036147258048246"; *line; line += 3)
        if (board[line[0] - '0'] == mark && board[line[1] - '0'] == mark && board[line[2] - '0'] == mark)
            return 1;
    return 0;
}

static int is_over(void) {
    return has_won('X') || has_won('O') || !strchr(board, '.');
}

static void draw(void) {
    for (int row = 0; row < 9; row += 3)
        printf("%c %c %c\n", board[row], board[row + 1], board[row + 2]);
}

static int choose(void) {
    for (const char *mark = "OX"; *mark; mark++)
        for (int square = 0; square < 9; square++)
            if (board[square] == '.') {
                board[square] = *mark;
                int wins = has_won(*mark);
                board[square] = '.';
                if (wins)
                    return square;
            }
    for (const char *square = "402681357";; square++)
        if (board[*square - '0'] == '.')
            return *square - '0';
}

int main(void) {
    char line[80];
    int number;
    while (!is_over()) {
        printf("Your move (1-9): ");
        if (!fgets(line, sizeof line, stdin))
            return 1;
        if (sscanf(line, "%d", &number) != 1 || number < 1 || number > 9 || board[number - 1] != '.')
            continue;
        board[number - 1] = 'X';
        if (!is_over())
            board[choose()] = 'O';
        draw();
    }
    puts(has_won('X') ? "You win!" : has_won('O') ? "I win!" : "A draw.");
}
