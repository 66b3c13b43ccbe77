-- Version 4 of the scores. Times are in UTC, lists are JSON, and `player` is an `id` of `players`.

CREATE TABLE players (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE, -- It stays through every rename.
    name TEXT NOT NULL,
    has_played INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    tournaments INTEGER NOT NULL,
    titles INTEGER NOT NULL,
    had_lesson INTEGER NOT NULL,
    replies TEXT NOT NULL -- What Classic's master has seen them play.
) STRICT;

-- Every game, solve and title, oldest first.
CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    id TEXT UNIQUE, -- That of a game for two, which therefore counts once.
    at TEXT NOT NULL,
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    result TEXT NOT NULL, -- win, loss, draw, solved or champion
    kind TEXT NOT NULL, -- What `against` is: level, rival, person, course, puzzle or tournament.
    against TEXT NOT NULL,
    practice INTEGER NOT NULL,
    duel TEXT, -- All that it takes to play the game again.
    moves TEXT AS (duel ->> 'moves')
) STRICT;
CREATE INDEX results_by_player ON results (player);
CREATE INDEX results_by_opponent ON results (against) WHERE kind = 'person';

-- Games, tournaments, tours and puzzles that can be continued.
CREATE TABLE unfinished (
    number INTEGER PRIMARY KEY,
    slot TEXT NOT NULL UNIQUE,
    player TEXT, -- A tournament is nobody's.
    kind TEXT NOT NULL, -- duel, tournament, tour or puzzle
    revision INTEGER NOT NULL, -- It grows with every move, so a stale window cannot overwrite one.
    state TEXT NOT NULL
) STRICT;
CREATE INDEX unfinished_by_player ON unfinished (player);

-- The rest are totals for life. They reach back beyond `results`, since older versions forgot games.

CREATE TABLE duels (
    player TEXT,
    game TEXT,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    form TEXT NOT NULL, -- The latest results as W, L and D.
    practice_wins INTEGER NOT NULL,
    practice_losses INTEGER NOT NULL,
    practice_draws INTEGER NOT NULL,
    skill TEXT NOT NULL, -- [moves, best moves, games with luck worked out, their wins, deserved wins]
    trend TEXT NOT NULL, -- The same for each of the latest games.
    deviation REAL NOT NULL, -- These two are Glicko-2's, for the latest of `ratings`.
    volatility REAL NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE opponents (
    player TEXT,
    game TEXT,
    kind TEXT,
    against TEXT,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (player, game, kind, against)
) STRICT, WITHOUT ROWID;

-- The rating after each rated game.
CREATE TABLE ratings (
    player TEXT,
    game TEXT,
    number INTEGER,
    rating INTEGER NOT NULL,
    PRIMARY KEY (player, game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE courses (
    player TEXT,
    course TEXT, -- A level of the ladder, or a board.
    solved INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    best_ms INTEGER,
    PRIMARY KEY (player, course)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzle_times (
    player TEXT,
    board TEXT,
    grade TEXT,
    solved INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    best_ms INTEGER,
    latest TEXT NOT NULL, -- [ID, milliseconds, hints] for each of the latest solves.
    PRIMARY KEY (player, board, grade)
) STRICT, WITHOUT ROWID;

CREATE TABLE dailies (
    player TEXT,
    date TEXT,
    millis INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    opened_on_time TEXT, -- If it was opened on its own date, and so counts for the streak.
    PRIMARY KEY (player, date)
) STRICT, WITHOUT ROWID;

-- The puzzles that were solved by their ID, and not as a daily.
CREATE TABLE puzzles (
    player TEXT,
    id TEXT,
    PRIMARY KEY (player, id)
) STRICT, WITHOUT ROWID;

-- Ultimate's tactics: the solves, the mistakes that are to come back, and the games yet to be searched for those.
CREATE TABLE tactics (
    player TEXT PRIMARY KEY,
    records TEXT NOT NULL
) STRICT;

CREATE TABLE tours_watched (
    knight TEXT,
    board TEXT,
    tours INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    complete INTEGER NOT NULL,
    PRIMARY KEY (knight, board)
) STRICT, WITHOUT ROWID;

-- Everybody's games of Classic, in one row.
CREATE TABLE tictactoe (
    x_wins INTEGER NOT NULL,
    o_wins INTEGER NOT NULL,
    cat_games INTEGER NOT NULL
) STRICT;
INSERT INTO tictactoe VALUES (0, 0, 0);

PRAGMA user_version = 4;
