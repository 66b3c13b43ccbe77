use crate::home::{Home, TWO_PEOPLE, X_WINS, every_number, has};

#[test]
fn tictactoe_keeps_the_phrases_that_scripts_rely_on() {
    let cat = "1\n2\n3\n5\n4\n6\n8\n7\n9\n";
    let out = Home::new().output(TWO_PEOPLE, &format!("{X_WINS}y\n1\n4\n2\n5\n9\n6\ny\n{cat}n\n"));
    has(&out, &["1 | 2 | 3", "Please enter your move: ", "X | X | X", "X wins.\nPlay again? [y/n] ", "O wins."]);
    has(&out, &["Cat's game.", "X wins: 1, O wins: 1, cat games: 1"]);
    assert!(out.ends_with("Wins: 1, losses: 1, draws: 1\n"));
}

#[test]
fn tictactoe_asks_who_starts_and_sums_up_at_the_end_of_input() {
    let out = Home::new().output("tictactoe --seed 1", "maybe\nme\n1\n");
    has(&out, &["Who starts?", "Please answer", "O moves to square 5", "Wins: 0, losses: 0, draws: 0"]);
}

#[test]
fn a_wrong_move_is_asked_for_again() {
    let input = [b"1\n1\n0\nten\n\xff\x1b[2J\n", "4".repeat(5000).as_bytes(), b"\n4\n2\n5\n3\n"].concat();
    let ran = Home::new().run(TWO_PEOPLE, input);
    let number = "A move is a number from 1 to 9.";
    has(&ran.out, &["Square 1 is taken.", number, number, number, "over 1000 bytes", "X wins."]);
    assert!(!ran.out.contains('\x1b'));
}

#[test]
fn input_as_people_save_it_plays_the_same_game() {
    let play = |line: &str, input: &str| {
        let out = Home::new().output(line, input);
        out.lines().filter(|line| !line.ends_with(' ')).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(
        play("tictactoe --seed 3 --opponent EASY", "\u{feff} Me \r\n\r\n 5\t\r\nWHY\r\n\r\n1\r\n9"),
        play("tictactoe --seed 3 --opponent easy", "me\n5\nwhy\n1\n9\n")
    );
}

#[test]
fn why_undo_and_review_work_at_the_prompt_and_make_a_game_practice() {
    let home = Home::new();
    let out = home.output("tictactoe --first me --seed 1", "1\n2\nwhy\n9\nreview\n");
    has(&out, &["O on 3 blocks the top row.", "Square 4: loss in 2", "Square 7: draw in 5", "O wins."]);
    has(&out, &["X on 9 threw away the draw. 7 would have held it.", "Practice games, counted apart: 0 won, 1 lost"]);
    has(&home.output(TWO_PEOPLE, &format!("undo\n9\nundo\n{X_WINS}")), &["no move to undo", "X wins."]);
    let scores = home.json("scores");
    assert_eq!(scores["players"][0]["tictactoe"]["practice"], serde_json::json!({"wins": 1, "losses": 1, "draws": 0}));
    assert_eq!(home.x_wins(), 0);
}

#[test]
fn not_my_number_keeps_the_phrases_that_scripts_rely_on() {
    let input = format!("m\nhard\nme\n0\n99999999999\nfifty\n{}", every_number(100));
    let out = Home::new().output("not-my-number --seed 8", &input);
    let range = "That is out of range: pick from 1 to 100.";
    has(&out, &["Opponent?", "That could be medium or master.", "Who starts?", "Pick a number from 1 to 100: "]);
    has(&out, &[range, range, "not a whole number", "Computer picks ", "The mine was 69. Computer wins.\n"]);
    has(&out, &["Play again? [y/n] ", "Player    Wins  Losses\nPlayer 1", "\nComputer"]);
}

#[test]
fn not_my_number_explains_the_odds_and_reviews_a_round() {
    let line = "not-my-number --seed 8 --first me --opponent human --player Ann --guest Bo";
    let out = Home::new().output(line, "why\n1\n69\nreview\n");
    has(&out, &["50.0%: 2 3 6 7 10 11", "49.0%: 1 4 5 8 9", "The mine was 69. Ann wins.", "-1.0", "Ann began with"]);
    has(&Home::new().output("not-my-number --first me --opponent master", "why\n"), &["Master sees no habit"]);
}

#[test]
fn a_seed_gives_the_same_games_whatever_was_chosen_on_screen() {
    let (fresh, used) = (Home::new(), Home::new());
    used.write("data/choices.toml", "\"tictactoe.opponent\" = \"easy\"\n\"not_my_number.range\" = 20");
    let games = fresh.output("tictactoe --seed 5 --first computer", "1\n2\n3\n4\n")
        + &fresh.output("not-my-number --seed 5 --opponent medium --first computer", "");
    insta::assert_snapshot!(games);
    assert!(games.starts_with(&used.output("tictactoe --seed 5 --first computer", "1\n2\n3\n4\n")));
    assert!(games.ends_with(&used.output("not-my-number --seed 5 --opponent medium --first computer", "")));
}

#[test]
fn computers_hold_a_tournament_by_themselves() {
    let out = Home::new().output("not-my-number --players easy,Hard,hard,master --best-of 5 --seed 2", "");
    insta::assert_snapshot!(out);
}

#[test]
fn an_unfinished_tournament_resumes_where_it_was_left() {
    let home = Home::new();
    home.refuses("not-my-number --resume", 1, "no unfinished tournament");
    let first = home.output("not-my-number --players Ann,Bo --best-of 1 --seed 4", "1\n100\n");
    has(&first, &["Pick a number from 2 to 99: ", "The tournament is unfinished"]);
    let rest = home.output("not-my-number --resume", &every_number(100));
    has(&rest, &["Resuming", "Pick a number from 2 to 99: ", "The mine was", "is the champion."]);
    let scores = home.json("scores");
    let titles = scores["players"].as_array().unwrap().iter().map(|player| player["titles"].as_u64().unwrap());
    assert_eq!((titles.sum::<u64>(), scores["tournament"].is_null()), (1, true));
}

#[test]
fn a_wrong_flag_exits_2_and_is_named() {
    let home = Home::new();
    for (line, phrase) in [
        ("tictactoe --opponent brutal", "--opponent"),
        ("tictactoe --fast", "--fast"),
        ("tictactoe --seed x", "--seed"),
        ("tictactoe --player Ann --guest ANN", "different names"),
        ("tictactoe --player abcdefghijklmnopqrstu", "1 to 20 characters"),
        ("not-my-number --range 1001", "2 to 1000"),
        ("not-my-number --players Ann", "--players: a tournament takes 2 to 8"),
        ("not-my-number --players Ann,ann", "entered twice"),
        ("not-my-number --players Ann,Bo --best-of 4", "odd number"),
        ("", "not a terminal"),
    ] {
        home.refuses(line, 2, phrase);
    }
}

#[test]
fn help_costs_nothing_and_a_hint_makes_practice() {
    let home = Home::new();
    has(&home.output("tictactoe --first Guest", "?\n"), &["your move: ", "or why, hint, undo", "type review"]);
    let game = "not-my-number --opponent hard --first me";
    has(&home.output(game, &format!("HELP\n{}", every_number(100))), &["1 to 100: ", "or why, hint or quit"]);
    has(&home.output(game, &format!("hint\n{}", every_number(100))), &["Try 50", "Practice rounds"]);
    let duels = &home.json("scores")["players"][0]["not_my_number"];
    let games = |record: &serde_json::Value| record["wins"].as_u64().unwrap() + record["losses"].as_u64().unwrap();
    assert_eq!([games(&duels["levels"]["hard"]), games(&duels["practice"])], [1, 1]);
}
