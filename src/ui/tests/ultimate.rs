use super::*;

/// From home, two people at Ultimate.
pub const TWO_PEOPLE: &str = "1⇥⇥ooooo";

/// The keys of a game in which X wins the top row of boards. Only its first and last moves are free.
const X_WINS: &str = "551199332217791476886628498525956545378748235";

/// A game in which three boards are won, and the next move is forced into one board.
const UNDER_WAY: &str = "55119933221779147688662849852595654537";

/// The shortest that a game can be, since a review searches every move.
pub const QUICK_WIN: &str = "515253474849616263";

const ASK_WHY_AFTER_A_MOVE: &str = "55~w~";

/// A board that is won counts as one square.
pub const SCENES: &[Scene] = &[
    Scene::new("ultimate_forced", TWO_PEOPLE).then(|rig| rig.keys(UNDER_WAY).keys("←")).with_squares(6 * 9 + 3),
    Scene::new("ultimate_start", OPEN_ULTIMATE).with_squares(81),
    Scene::new("ultimate_why", OPEN_ULTIMATE).then(|rig| rig.keys(ASK_WHY_AFTER_A_MOVE)).with_squares(81),
    Scene::new("ultimate_won", TWO_PEOPLE).then(|rig| rig.keys(X_WINS).keys("$")).with_squares(5 * 9 + 4),
    Scene::new("ultimate_review", TWO_PEOPLE).then(|rig| rig.keys(QUICK_WIN).keys("r~")),
];

fn two_people() -> Rig {
    let mut rig = Rig::new();
    rig.keys(TWO_PEOPLE);
    rig
}

fn moves(rig: &Rig) -> Vec<u16> {
    rig.scores().kept_duels.first().map(|kept| kept.moves.clone()).unwrap_or_default()
}

#[test]
fn a_free_move_takes_two_digits_and_a_forced_one_takes_one() {
    let mut rig = two_people();
    rig.keys("1").shows("Board 1: now its square.").keys("⌫2⎋").shows("Type a board");
    rig.keys("57").shows("X took square 7, so O plays board 7.").keys("57").shows("Square 7").keys("3");
    assert_eq!(moves(&rig), [57, 75, 53]);
}

#[test]
fn the_rules_are_told_before_the_first_move_in_any_window() {
    for (width, height) in [(40, 16), (80, 24)] {
        let mut rig = Rig::new();
        rig.resize(width, height).keys("1⇥").shows("fourth");
        rig.keys("⇥").shows("Win three boards").shows("next board.");
    }
}

#[test]
fn only_a_first_game_spells_out_the_names_and_the_sending_rule() {
    let mut rig = two_people();
    rig.keys("→").shows("56 is board 5, square 6.").shows("Square 6 sends O to board 6.").shows(" → 6 ");
    rig.keys("57").shows("X took square 7").shows("Win three boards");
    rig.keys("nn57").shows("Play in board 7.").lacks("is board").lacks("Win three boards");
}

#[test]
fn in_a_free_move_no_open_board_has_the_other_sides_colour() {
    let mut rig = two_people();
    rig.resize(120, 35).keys("→→→").shows("Square 5 sends O to board 5.");
    let (buffer, other) = (rig.buffer(), rig.model.shared.theme.marks[1]);
    let mut boards = buffer.area.positions().filter(|at| at.x < 70 && at.y < 32).map(|at| &buffer[at]);
    assert!(boards.all(|cell| cell.fg != other && cell.bg != other));
}

#[test]
fn marks_on_two_lines_are_whole_and_the_last_has_bars_beside_it() {
    let mut rig = two_people();
    rig.resize(120, 35).keys("552").shows("│ ▜▄▛ │").shows("│ ▟▀▙ │").shows("▌▟▀▙▐").shows("▌▜▄▛▐");
    let marks = rig.model.shared.theme.marks;
    let buffer = rig.buffer();
    let mut digits = buffer.content.iter().filter(|cell| cell.symbol().parse::<u8>().is_ok());
    assert!(digits.all(|cell| !marks.contains(&cell.bg)), "a mark would merge with its board's label");
}

#[test]
fn a_closed_board_cannot_be_chosen_and_the_third_in_a_line_wins() {
    let mut rig = two_people();
    let (until_free, last) = X_WINS.split_at(X_WINS.len() - 2);
    rig.keys(until_free).keys("1").lacks("now its square").keys(last).shows("X wins.");
    assert_eq!(rig.duels(Game::Ultimate).total().wins, 1);
}

#[test]
fn the_keypad_layout_turns_boards_and_squares_over() {
    let mut rig = Rig::with(Scores::default(), &[(Key::Keypad, "true")]);
    rig.keys(TWO_PEOPLE).keys("73").shows("O plays board 3.").keys("8");
    assert_eq!(moves(&rig), [19, 92]);
}

#[test]
fn the_cursor_stays_in_the_forced_board_and_tells_where_it_would_send_play() {
    let mut rig = two_people();
    rig.keys("51").shows("Square 5 sends X to board 5").shows("X → 5");
    rig.keys("→→→↓↓↓").shows("Square 9 sends X to board 9").keys("⏎");
    assert_eq!(moves(&rig), [51, 19]);
    two_people().keys(&X_WINS[..X_WINS.len() - 2]).shows("gives a free move.").lacks("O →");
}

#[test]
fn why_lights_only_the_best_move_and_numbers_only_the_best_few_and_the_cursor() {
    let mut rig = two_people();
    let buffer = rig.keys("↑↑↑↑←←←←w~").buffer();
    let board: Vec<_> = buffer.area.positions().filter(|at| at.x < 44).map(|at| &buffer[at]).collect();
    let lit = board.iter().filter(|cell| cell.bg == rig.model.shared.theme.highlight);
    assert_eq!(lit.map(|cell| cell.symbol()).collect::<String>(), "71%");
    assert_eq!(board.iter().filter(|cell| cell.symbol() == "%").count(), 4);
}

#[test]
fn a_figure_does_not_run_into_its_boards_number_in_a_small_window() {
    let text = two_people().resize(40, 16).keys("51w~←↑").text();
    let corner: String = text.lines().nth(1).unwrap().chars().take(6).collect();
    assert!(corner.contains('%') && !corner.starts_with('1'), "{text}");
}

#[test]
fn why_does_not_give_the_sending_rule_as_the_computers_reason() {
    Rig::new().keys(OPEN_ULTIMATE).keys(ASK_WHY_AFTER_A_MOVE).shows("╭ Why").lacks("sends X to the");
}

#[test]
fn the_cursor_hides_no_letter_of_a_proof() {
    two_people().resize(120, 35).keys("55119933221779147688662849852595654537w~").shows("┗LOSS ┛");
}

#[test]
fn a_click_plays_only_in_the_live_board() {
    for (width, height) in [(40, 16), (80, 24), (140, 42)] {
        let mut rig = two_people();
        let text = rig.resize(width, height).keys("51").text();
        let (row, line) = (0..).zip(text.lines()).find(|(_, line)| line.contains(" 9")).unwrap();
        let column = line.chars().position(|letter| letter == '9').unwrap() as u16;
        let click = MouseEventKind::Down(crossterm::event::MouseButton::Left);
        assert_eq!(moves(rig.mouse(click, column, row)), [51, 19]);
        assert_eq!(moves(rig.mouse(click, column, row)), [51, 19]);
    }
}

#[test]
fn a_key_outruns_an_analysis_whose_answer_is_then_dropped() {
    for help in ["w", "i"] {
        let mut rig = two_people();
        let (_, token, job) = rig.keys(help).lacks("%").jobs[0].clone();
        let before = rig.keys("55").shows("O plays board 5.").text();
        for reply in Rig::replies(token, &job) {
            assert_eq!(rig.send(reply).text(), before);
        }
    }
}

#[test]
fn a_hint_moves_the_cursor_and_makes_practice() {
    let mut rig = two_people();
    rig.keys(&X_WINS[..X_WINS.len() - 2])
        .keys("i")
        .shows("Looking for a hint")
        .keys("~")
        .shows("Try square 5 of board 3.");
    assert_eq!(rig.keys("⏎").shows("X wins.").duels(Game::Ultimate).practice.wins, 1);
}

#[test]
fn why_keeps_what_is_proved_apart_from_what_is_estimated() {
    let mut rig = two_people();
    rig.keys("w~").shows("about ").shows("55 is the best move.").lacks("proved win");
    rig.keys("v").shows("Expected line").keys("⎋w").keys(&X_WINS[..X_WINS.len() - 2]).keys("w~");
    rig.resize(140, 42).shows("proved win").shows("It forces a").keys("v").shows("Forced line");
}

#[test]
fn why_has_its_panel_in_the_shortest_column() {
    for opponent in ["", "ooooo"] {
        Rig::new()
            .resize(78, 22)
            .keys(OPEN_ULTIMATE)
            .keys(opponent)
            .keys(ASK_WHY_AFTER_A_MOVE)
            .shows("╭ Why")
            .shows("Press v");
    }
}

#[test]
fn a_review_opens_on_its_summary_and_one_key_goes_through_the_costliest_moves() {
    let mut rig = two_people();
    rig.keys(QUICK_WIN).keys("r").shows("Going through the game").keys("~");
    rig.shows("Player 2's review").shows("Accuracy").shows("Moves to learn from").shows("Your chances, as O");
    rig.keys("n").shows("Costly move 1 of 2").shows("?").shows("!").keys("v").shows("better line").keys("v⎋");
    rig.keys("t").shows("was a mistake").lacks("%").lacks("!").keys("⎋n").shows("Costly move 2 of 2");
    rig.keys("np").shows("Your chances, as X").keys("→→→c").shows("Playing on as practice");
    assert_eq!(rig.results().len(), 1);
}

#[test]
fn giving_up_warns_of_the_rating_and_is_named_in_the_review() {
    let mut rig = Rig::new();
    rig.keys(OPEN_ULTIMATE).keys("55~n").shows("lowers your rating").keys("n⎋4⏎~").shows("Given up against rival");
}

#[test]
fn try_again_waits_for_a_review_that_is_worked_out_only_once() {
    let mut rig = two_people();
    rig.keys(QUICK_WIN).keys("rt").lacks("does nothing").shows("as soon as").keys("~").shows("was a mistake");
    assert!(rig.keys("⎋⎋r").shows("Moves to learn from").jobs.is_empty());
}

#[test]
fn a_review_names_a_cause_and_marks_its_threat_on_the_board() {
    let mut rig = two_people();
    rig.keys(QUICK_WIN).keys("r~").shows("gave away a board").keys("n");
    rig.shows("sends X to board").shows("X!").shows("X → ");
}

#[test]
fn boards_are_tiles_only_on_a_known_background() {
    let has_tiles = |rig: &Rig| rig.buffer().content.iter().any(|cell| cell.bg == rig.model.shared.theme.squares[0]);
    let mut rig = two_people();
    rig.keys("55").model.shared.abilities.is_light = None;
    rig.model.shared.refresh_theme();
    assert!(!has_tiles(&rig));
    assert!(has_tiles(rig.send(Msg::Background([255; 3]))));
}

#[test]
fn the_live_board_keeps_to_the_movers_colour() {
    let mut rig = two_people();
    let buffer = rig.keys("51←↑").shows(" → 1 ").buffer();
    let x_colour = rig.model.shared.theme.marks[0];
    let mut first_board = ratatui::layout::Rect::new(0, 1, 15, 7).positions().map(|at| &buffer[at]);
    assert!(first_board.all(|cell| cell.fg != x_colour && cell.bg != x_colour));
}
