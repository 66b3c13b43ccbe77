/* A whole game of tic-tac-toe. Each argument turns on one habit or one bug. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char **habits, board[] = "         ", me = 'O', you = 'X', line[99];

static int has(const char *habit) {
    for (char **given = habits; *given; given++)
        if (strcmp(*given, habit) == 0)
            return 1;
    return 0;
}

static int won(char mark) {
    for (const char *l = "012345678036147258048246"; *l; l += 3)
        if (board[l[0] - '0'] == mark && board[l[1] - '0'] == mark && board[l[2] - '0'] == mark)
            return 1;
    return 0;
}

/* The score for `mark`, who is to move. It stops at a score that is `enough`. */
static int search(char mark, int enough, int *best) {
    int top = -2, ignored;
    if (won(mark ^ 'X' ^ 'O'))
        return -1;
    for (int square = 0; square < 9 && top < enough; square++)
        if (board[square] == ' ') {
            board[square] = mark;
            int score = -search(mark ^ 'X' ^ 'O', top < 0 ? 1 : 0, &ignored);
            board[square] = ' ';
            if (score > top)
                top = score, *best = square;
        }
    return top == -2 ? 0 : top;
}

static void draw(void) {
    if (has("clears"))
        printf("\033[H\033[2J");
    for (char *row = board; row < board + 9; row += 3) {
        char s[3];
        for (int col = 0; col < 3; col++)
            s[col] = row[col] == ' ' && has("dots") ? '.' : row[col] == 'O' && has("zero") ? '0' : row[col];
        if (has("dots"))
            printf("%d  %c %c %c\n", (int)(row - board) / 3, s[0], s[1], s[2]);
        else if (has("gaps"))
            printf("| %c %c %c |\n", s[0], s[1], s[2]);
        else if (has("lists"))
            printf("['%c', '%c', '%c']\n", s[0], s[1], s[2]);
        else if (has("spacers"))
            printf("   |   |\n \033[1m%c\033[0m | %c | %c\n___|___|___\n", s[0], s[1], s[2]);
        else
            printf("%c|%c|%c\n", s[0], s[1], s[2]);
    }
}

static char *ask(const char *prompt) {
    printf("%s", prompt);
    fflush(stdout);
    if (has("polls"))
        poll(&(struct pollfd){0, POLLIN, 0}, 1, -1);
    if (!fgets(line, sizeof line, stdin))
        exit(1);
    return line;
}

static int read_square(void) {
    if (has("two-prompts")) {
        int col = *ask("Column: ") - '0', row = *ask("Row: ") - '0';
        return col >= 0 && col < 3 && row >= 0 && row < 3 ? row * 3 + col : -1;
    }
    ask(has("tosses") ? "1 is top left, 9 is bottom right.\nWhere to place your symbol? " : "Your move (1-9): ");
    if (has("odd-names")) {
        const char *rows = "TMB", *row = strchr(rows, line[0]);
        return row && line[1] >= '1' && line[1] <= '3' ? (row - rows) * 3 + line[1] - '1' : -1;
    }
    int number = atoi(line);
    while (number == 0 && has("floods"))
        puts("That is no number.");
    return number < 1 || number > 9 ? -1 : has("keypad") ? (9 - number) / 3 * 3 + (number - 1) % 3 : number - 1;
}

static void your_turn(void) {
    int square = read_square();
    if (square >= 0 && (board[square] == ' ' || has("trusts")))
        board[square] = you;
    else if (square < 0 || !has("punishes")) {
        puts("Try again.");
        your_turn();
    }
}

static void my_turn(int turn) {
    int square = strchr(board, ' ') - board;
    if (has("thinks") && (turn == 3 || turn == 4) && board[1] == you && board[7] == you)
        usleep(100000);
    if (has("random") && turn == 2 && (srand(getpid()), rand() % 2))
        square = strrchr(board, ' ') - board;
    else if (turn < 2)
        square = board[4] == ' ' ? 4 : 0;
    else if (!has("weak"))
        search(me, 1, &square);
    if (has("debugs"))
        puts("Thinking of\nX|X|X\nO|O|O\nX|O|X");
    if (turn == 4 && board[8] == you) {
        if (has("crashes"))
            abort();
        if (has("passes"))
            return;
        if (has("steals"))
            square = 8;
        if (has("doubles"))
            *strrchr(board, ' ') = me;
    }
    board[square] = me;
}

int main(int count, char **arguments) {
    habits = arguments + (count > 0);
    int my_go = !has("you-start");
    if (has("asks")) {
        if (*ask("1. Two players\n2. Against the computer\nChoice: ") != '2')
            return 0;
        ask("Your name? ");
        my_go = *ask("Do you want to go first? (y/n) ") == 'n';
    }
    while (has("password") && strcmp(ask("Welcome.\nThis game is private.\nPassword: "), "open sesame\n") != 0) {}
    if (has("tosses"))
        srand(getpid()), my_go = rand() % 2;
    if (has("plays-x") || (has("tosses") && my_go))
        me = 'X', you = 'O';
    puts("1|2|3\n4|5|6\n7|8|9\n");
    for (int turn = 0; strchr(board, ' ') && !won(me) && !won(you); turn++, my_go = !my_go)
        if (my_go && !has("two-people")) {
            my_turn(turn);
            if (turn == 4 && board[8] == you && (has("hasty-win") || has("resigns")))
                return draw(), puts(has("resigns") ? "Enough of this." : "I win."), 0;
        } else {
            draw();
            your_turn();
            if (has("two-people"))
                you ^= 'X' ^ 'O', me ^= 'X' ^ 'O';
        }
    if (!has("hides-end"))
        draw();
    int is_full = !strchr(board, ' ');
    while (is_full && !won(me) && has("knows-no-draw"))
        read_square();
    while (won(you) && board[2] == you && board[5] == you && board[8] == you && has("seeks-a-square"))
        puts("That one is taken.");
    if (is_full && has("chatty"))
        puts("The board is full.");
    puts(is_full && has("hasty-draw") ? "Remis." : won(me) ? "I win." : won(you) ? "You win." : "Remis.");
    if (has("chatty"))
        ask("Wins: 0, draws: 0\nPlay again? ");
}
