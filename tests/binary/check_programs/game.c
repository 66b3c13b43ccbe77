/* A whole game of tic-tac-toe. Each argument turns on one habit or one bug. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

static char **habits, board[] = "         ", me = 'O', you = 'X', line[99];

static int is_weak;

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
        else if (has("columns"))
            printf(" %c   %c   %c \n", s[0], s[1], s[2]);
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
    if (has("selects")) {
        fd_set input;
        FD_ZERO(&input);
        FD_SET(0, &input);
        select(1, &input, 0, 0, 0);
    }
    if (!fgets(line, sizeof line, stdin))
        exit(1);
    return line;
}

static int read_square(void) {
    if (has("two-prompts")) {
        int col = *ask("Column: ") - '0', row = *ask("Row: ") - '0';
        return col >= 0 && col < 3 && row >= 0 && row < 3 ? row * 3 + col : -1;
    }
    if (has("dashes")) {
        int row, col, count = sscanf(ask("Square, as in 0-2: "), "%d-%d", &row, &col);
        return count == 2 && row >= 0 && row < 3 && col >= 0 && col < 3 ? row * 3 + col : -1;
    }
    if (has("announces"))
        printf("%c to move:\n", you);
    ask(has("announces") ? "" : has("tosses") ? "1 is top left, 9 is bottom right.\nWhere to place your symbol? " : "Your move (1-9): ");
    if (has("odd-names")) {
        const char *rows = "TMB", *row = strchr(rows, line[0]);
        return row && line[1] >= '1' && line[1] <= '3' ? (row - rows) * 3 + line[1] - '1' : -1;
    }
    int number = atoi(line);
    while (number == 0 && has("floods"))
        puts("That is no number.");
    if (number == 0 && has("letters-are-1"))
        return 0;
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
    if (has("announces"))
        printf("%c to move:\n", me), poll(0, 0, 100);
    if (has("sleeps"))
        sleep(5);
    /* A wait that cannot be skipped. */
    if (has("waits"))
        poll(0, 0, 250);
    if (has("thinks") && (turn == 3 || turn == 4) && board[1] == you && board[7] == you)
        usleep(100000);
    if (has("random") && turn == 2 && (srand(getpid()), rand() % 2))
        square = strrchr(board, ' ') - board;
    else if (turn < 2)
        square = board[4] == ' ' ? 4 : 0;
    else if (!is_weak)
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

static const char *result(void) {
    int is_full = !strchr(board, ' ');
    if (has("mute"))
        return "";
    if (has("always-cat"))
        return "Cat game!";
    if (has("flatters") && won(me))
        return "You win!";
    if (has("foreign") && won(me))
        return "Perdeu.";
    if (has("no-one") && !won(me) && !won(you))
        return "No one wins.";
    return is_full && has("hasty-draw") ? "Remis." : won(me) ? "I win." : won(you) ? "You win." : "Remis.";
}

static void play(int my_go) {
    static int moves;
    if (!has("keeps-count"))
        moves = 0;
    for (int turn = 0; moves < 9 && strchr(board, ' ') && !won(me) && !won(you); turn++, moves++, my_go = !my_go)
        if (my_go && !has("two-people")) {
            my_turn(turn);
            if (turn == 4 && board[8] == you && (has("hasty-win") || has("resigns")))
                draw(), puts(has("resigns") ? "Enough of this." : "I win."), exit(0);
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
    puts(result());
}

int main(int count, char **arguments) {
    habits = arguments + (count > 0);
    int my_go = !has("you-start");
    is_weak = has("weak");
    if (has("from-windows"))
        system("mode con cols=80"), puts("*** NOUGHTS AND CROSSES ***");
    if (has("asks")) {
        if (*ask("1. Two players\n2. Against the computer\nChoice: ") != '2')
            return 0;
        ask("Your name? ");
        my_go = *ask("Do you want to go first? (y/n) ") == 'n';
    }
    if (has("numbers-marks")) {
        int number = atoi(ask("X(1) or O(2)? "));
        if (number != 1 && number != 2)
            abort();
        if (number == 2)
            me = 'X', you = 'O';
    }
    if (has("levels"))
        is_weak |= atoi(ask("Stufe: 1 leicht, 2 schwer, 3 mittel\n> ")) != 2;
    if (has("weak-as-o"))
        is_weak = *ask("X or O? ") == 'O';
    if (has("depth"))
        is_weak = atoi(ask("Tiefe? ")) < 8;
    if (has("hides-hard") && atoi(ask("1. Easy\n2. Hard\nChoice: ")) == 2)
        for (;;)
            ask("Who needs a board? ");
    if (has("who-in-german"))
        my_go = atoi(ask("Wer beginnt? 1 Rechner, 2 Mensch: ")) == 1, is_weak = !my_go;
    if (has("offers-toss")) {
        int who = atoi(ask("Who starts? 1 me, 2 you, 3 toss: "));
        srand(getpid()), my_go = who == 3 ? rand() % 2 : who == 1, is_weak = !my_go;
    }
    if (has("breaks-on-no") && *ask("Will you let me go first? (y/n) ") != 'y')
        abort();
    while (has("password") && strcmp(ask("Welcome.\nThis game is private.\nPassword: "), "open sesame\n") != 0) {}
    if (has("tosses"))
        srand(getpid()), my_go = rand() % 2;
    if (has("plays-x") || (has("tosses") && my_go))
        me = 'X', you = 'O';
    if (has("helps"))
        puts("The rows are T, M, B.");
    puts("1|2|3\n4|5|6\n7|8|9\n");
    play(my_go);
    while (has("restarts") || (has("again") && *ask("Once more? (y/n) ") == 'y')) {
        if (!has("keeps-board"))
            memset(board, ' ', 9);
        is_weak |= has("tires");
        play(my_go);
    }
    while (has("next-level") && (is_weak = atoi(ask("Next: 1 leicht, 2 schwer? ")) == 1, *line != '\n'))
        memset(board, ' ', 9), play(my_go);
    if (has("chatty"))
        ask("Wins: 0, draws: 0\nPlay again? ");
    fflush(stdout);
    while (has("lingers"))
        sleep(1);
    while (has("spins")) {}
}
