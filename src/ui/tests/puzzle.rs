//! The Puzzle tab: filling in, hints, dailies, and attempts that are kept.

mod daily;
mod hints;
mod kept;
mod lesson;

use arcade::knight::Square;
use arcade::knight::logic::{Direction, Grade, Grid, NumberPuzzle, PuzzleId};
use crossterm::event::MouseButton;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::scores::{PuzzleKey, PuzzleRecords};
use crate::settings::KnightTab;
use crate::ui::app::view;
use crate::ui::kit::input::Input;
use crate::ui::knight::puzzle as tab;
use crate::ui::{Message, Page};

/// The daily, with the lesson skipped.
const DAILY: &str = "dn";

/// The three steps of a hint, and then its answer.
const FOLLOW_HINT: &str = "iii⏎";

const CALENDAR: &str = "o";
const PENCIL: &str = "m";

pub const SCENES: &[Scene] = &[
    Scene::new("puzzle_first", DAILY).with_squares(25),
    Scene::new("puzzle_lesson", "da").with_squares(25),
    Scene::new("puzzle_hint", DAILY).then(|rig| follow_hints(open(rig, "2027-01-03"), 2).keys("ii")).with_squares(49),
    Scene::new("puzzle_pencil", DAILY)
        .then(|rig| rig.keys(PENCIL).keys("abc4ab").keys(PENCIL).keys("→→"))
        .with_squares(25),
    Scene::new("puzzle_broken", DAILY).then(|rig| follow_hints(open(rig, "8 easy"), 2).keys("aaaaaa")).with_squares(64),
    Scene::new("puzzle_solved", DAILY).then(|rig| follow_every_hint(open(rig, "8 hard"))).with_squares(64),
    Scene::new("puzzle_calendar", DAILY).then(|rig| rig.keys("a").keys(CALENDAR).keys("←")).with_squares(31),
];

/// Opens the puzzle that a date, an ID, or a size and a grade name.
fn open<'a>(rig: &'a mut Rig, name: &str) -> &'a mut Rig {
    rig.keys(CALENDAR).keys("n").keys(name).keys("⏎")
}

fn follow_hints(rig: &mut Rig, count: usize) -> &mut Rig {
    rig.keys(&FOLLOW_HINT.repeat(count))
}

fn follow_every_hint(rig: &mut Rig) -> &mut Rig {
    while records(rig).solved() == 0 {
        rig.keys(FOLLOW_HINT);
    }
    rig.keys("$")
}

/// The daily of the rig's Monday.
fn monday() -> NumberPuzzle {
    NumberPuzzle::new(PuzzleId::daily(2027, 1, 4).unwrap())
}

/// Today's puzzle, with the lesson skipped. From now on `2` opens this tab.
fn opened() -> Rig {
    opened_with(&[])
}

fn opened_with(settings: &[(Key, &str)]) -> Rig {
    let mut rig = Rig::with(Scores::default(), settings);
    rig.keys("2⇥⇥n");
    rig
}

/// Another arcade, as `arcade puzzle --id` starts it.
fn launched_with_id(rig: &Rig, id: &str) -> Rig {
    rig.another_with(|launch| {
        launch.page = Page::Knight(KnightTab::Puzzle);
        launch.message = Some(Message::Puzzle(tab::Message::Open(PuzzleKey::undated(id.parse().unwrap()))));
    })
}

fn records(rig: &Rig) -> PuzzleRecords {
    rig.model.shared.profile_or_new().knight.puzzles.clone()
}

/// The saved numbers of the puzzle that was played last.
fn entries(rig: &Rig) -> Vec<(u8, Square)> {
    records(rig).last_touched().map(|kept| kept.entries.clone()).unwrap_or_default()
}

fn click(rig: &mut Rig, square: Square) -> &mut Rig {
    let area = area_of(rig, square);
    rig.mouse(MouseEventKind::Down(MouseButton::Left), area.x + 1, area.y)
}

fn walk_to(rig: &mut Rig, square: Square) -> &mut Rig {
    rig.keys("↑↑↑↑↑↑↑←←←←←←←").keys(&"↓".repeat(square.row().into())).keys(&"→".repeat(square.col().into()))
}

fn answers(puzzle: &NumberPuzzle) -> Vec<(u8, Square)> {
    (1..).zip(puzzle.solution().iter().copied()).filter(|&(number, _)| !puzzle.is_clue(number)).collect()
}

/// The pen goes on from gap to gap by itself, so the squares are all that has to be given.
fn solve<'a>(rig: &'a mut Rig, puzzle: &NumberPuzzle) -> &'a mut Rig {
    for (_, square) in answers(puzzle) {
        click(rig, square);
    }
    rig.shows("Solved")
}

/// What is written on a square.
pub fn text_on(rig: &Rig, square: Square) -> String {
    lines_on(rig, square).concat().replace([' ', '┏', '┓', '┗', '┛', '▀', '▄'], "")
}

fn labelled(rig: &Rig, puzzle: &NumberPuzzle) -> Vec<Square> {
    puzzle.board().squares().filter(|&square| text_on(rig, square).contains(char::is_alphabetic)).collect()
}

fn area_of(rig: &Rig, square: Square) -> Rect {
    let survey = view::draw(&rig.model, &mut rig.buffer());
    let wanted = Some(Input::Square(square.row(), square.col()));
    survey.hotspots().iter().find(|(_, input)| *input == wanted).unwrap().0
}

fn lines_on(rig: &Rig, square: Square) -> Vec<String> {
    let buffer = rig.buffer();
    area_of(rig, square).rows().map(|row| row.positions().map(|at| buffer[at].symbol()).collect()).collect()
}

fn paper_of(rig: &Rig, square: Square) -> Color {
    rig.buffer()[area_of(rig, square).as_position()].bg
}

/// Types the number unless the pen is at it, and then the letter on its square. Returns how many keys that took.
fn write_by_keys(rig: &mut Rig, number: u8, square: Square) -> usize {
    let is_ready = rig.text().lines().any(|line| line.trim_start().starts_with(&format!("{number} is ")));
    let digits = if is_ready { String::new() } else { number.to_string() };
    let label = text_on(rig.keys(&digits), square);
    rig.keys(&label);
    digits.len() + label.len()
}

/// Each step is the one that a hint would give, wherever the pen is.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_medium_puzzle_takes_two_keys_a_number() {
    let (mut keys, mut numbers) = (0, 0);
    for seed in 0..40 {
        let id = PuzzleId::draw("6".parse().unwrap(), Grade::Medium, seed).unwrap();
        let mut rig = launched_with_id(&Rig::new(), &id.to_string());
        let mut grid = Grid::new(NumberPuzzle::new(id));
        while let Some(step) = grid.hint() {
            keys += write_by_keys(&mut rig, step.number(), step.square());
            numbers += 1;
            grid.write(step.number(), step.square()).unwrap();
        }
        rig.shows("Solved in 0:00, no hints.");
    }
    println!("{keys} keys for {numbers} numbers");
    assert!(keys <= 2 * numbers);
}

#[test]
fn arrows_and_enter_alone_solve_it() {
    let mut rig = opened();
    for (_, square) in answers(&monday()) {
        walk_to(rig.lacks("Solved").wait(2), square).keys("⏎");
    }
    let seconds = 2 * answers(&monday()).len();
    rig.shows(&format!("Solved in 0:{seconds}, no hints.")).press('⏎').shows("Solved in");
    assert_eq!((records(&rig).solved(), records(&rig).kept.len()), (1, 0));
}

#[test]
fn the_squares_in_reach_are_marked_forward_and_back_from_every_clue() {
    let (puzzle, grid) = (monday(), Grid::new(monday()));
    for (clue, square) in puzzle.clues() {
        for (direction, sign) in [(Direction::Forward, '+'), (Direction::Back, '-')] {
            let Some(next) = grid.next_number(clue, direction) else { continue };
            let mut reach = grid.in_reach(clue, direction);
            reach.sort();
            for (key, &target) in ('a'..).zip(&reach) {
                let mut rig = opened();
                for _ in 0..2 {
                    if text_on(&rig, square) != format!("{clue}{sign}") {
                        click(&mut rig, square);
                    }
                }
                assert_eq!(labelled(&rig, &puzzle), reach);
                assert_eq!(text_on(&rig, target), key.to_string());
                assert_eq!(entries(rig.keys(&key.to_string())), [(next, target)]);
            }
        }
    }
}

#[test]
fn plus_passes_a_gap_of_one_number_once_and_undo_brings_the_pen_back() {
    let mut rig = opened();
    for number in [4, 6, 8, 17, 20] {
        rig.keys("+").shows(&format!(" {number} is a jump from"));
    }
    rig.keys("a---u").shows("20 is a jump from 19");
    assert_eq!(text_on(&rig, monday().solution()[18]), "19+");
    assert_eq!(lines_on(&rig, monday().solution()[18]).concat().matches('┏').count(), 1);
}

#[test]
fn a_typed_number_takes_up_the_pen_there_and_writes_nothing() {
    let mut rig = opened();
    for (typed, status) in [
        ("17", "17 is a jump from 18."),
        ("9", "9 is 2 jumps from 7."),
        ("22", "23 is a jump from 22."),
        ("25", "24 is a jump from 25."),
        ("1⌫4", "4 is a jump from 5."),
    ] {
        assert!(entries(rig.keys(typed).shows(status)).is_empty());
    }
    rig.keys("20a19").shows("19 is written. 21 is a jump from 20.");
}

#[test]
fn the_right_square_is_always_among_those_with_a_letter() {
    for (number, square) in answers(&monday()) {
        let mut rig = opened();
        write_by_keys(&mut rig, number, square);
        assert_eq!(entries(&rig), [(number, square)]);
    }
}

#[test]
fn a_square_out_of_reach_is_refused_and_a_broken_link_is_marked() {
    let mut rig = opened_with(&[(Key::Theme, "no-colour")]);
    assert!(entries(click(&mut rig, Square::new(0, 0)).shows("not a knight's move")).is_empty());
    rig.keys("6a").shows("6!").shows("are not a jump apart");
    rig.keys("iii").shows("Backspace erases 6.").keys("⌫").lacks("!");
}

#[test]
fn without_colour_a_clue_is_underlined_and_your_number_is_not() {
    let mut rig = opened_with(&[(Key::Theme, "no-colour")]);
    let buffer = click(&mut rig, answers(&monday())[0].1).buffer();
    for square in monday().board().squares() {
        let is_underlined =
            area_of(&rig, square).positions().any(|at| buffer[at].modifier.contains(Modifier::UNDERLINED));
        assert_eq!(is_underlined, monday().clues().any(|(_, clue)| clue == square));
    }
}

#[test]
fn a_number_takes_its_heat_and_points_to_the_next_once_it_joins_up() {
    let (mut rig, tour) = (opened(), monday().solution().to_vec());
    let (theme, [three, four]) = (rig.model.shared.theme.clone(), [tour[2], tour[3]]);
    walk_to(&mut rig, three).keys("3⏎8");
    assert_eq!((text_on(&rig, three), paper_of(&rig, three)), ("3".into(), theme.square(three.row(), three.col())));
    walk_to(&mut rig, four).keys("4⏎");
    assert_eq!((text_on(&rig, three), paper_of(&rig, three)), ("3↖".into(), theme.heat(2.0 / 24.0).0));
    assert_eq!(text_on(&rig, four), "4↙");
}

#[test]
fn a_solve_replays_the_tour_square_by_square_unless_motion_is_reduced() {
    let mut rig = opened();
    solve(&mut rig, &monday());
    for &square in monday().solution() {
        assert_eq!(paper_of(&rig, square), rig.model.shared.theme.knight.0);
        rig.fire(Timer::Screen);
    }
    assert!(!rig.timers.contains_key(&Timer::Screen));
    let mut still = opened_with(&[(Key::ReducedMotion, "true")]);
    assert!(!solve(&mut still, &monday()).timers.contains_key(&Timer::Screen));
}

#[test]
fn pencil_marks_share_squares_are_kept_and_give_way_to_a_number() {
    let (mut rig, tour) = (opened(), monday().solution().to_vec());
    let (one, other) = (tour[9], tour[11]);
    rig.keys(PENCIL);
    for square in [one, other] {
        walk_to(&mut rig, square).keys("10⏎12⏎").shows("Pencilled: 10 or 12.");
    }
    let mut reopened = rig.another();
    reopened.keys("d").shows("18 to go");
    assert_eq!([text_on(&reopened, one), text_on(&reopened, other)], ["1012", "1012"]);
    assert_eq!(text_on(reopened.resize(40, 16), one), "10…");
    walk_to(reopened.resize(80, 24), one).keys("10⏎");
    assert_eq!(text_on(&reopened, other), "12");
    walk_to(&mut reopened, other).keys("⌫").lacks("Pencilled");
    walk_to(reopened.keys("u"), other).shows("Pencilled: 12.").keys("m12⏎").lacks("Pencilled");
}

#[test]
fn pencil_marks_stay_in_view_during_a_hint() {
    let (mut rig, tour) = (opened(), monday().solution().to_vec());
    walk_to(rig.keys(PENCIL), tour[9]).keys("10⏎");
    walk_to(&mut rig, tour[19]).keys("20⏎");
    for _ in 0..3 {
        assert!(text_on(rig.keys("i"), tour[9]).starts_with("10") && text_on(&rig, tour[19]).starts_with("20"));
    }
}

#[test]
fn labels_and_marks_are_drawn_in_large_figures_on_large_squares() {
    let (mut rig, second) = (opened(), monday().solution()[1]);
    let label = text_on(&rig, second);
    let theme = rig.model.shared.theme.clone();
    rig.keys(PENCIL).keys(&label).resize(200, 60);
    assert_eq!(text_on(&rig, second), "");
    let buffer = rig.buffer();
    let colours: Vec<Color> = area_of(&rig, second).positions().map(|at| buffer[at].bg).collect();
    assert!(colours.contains(&theme.cursor) && colours.contains(&theme.faint_ink));
}

#[test]
fn no_one_key_takes_a_daily_away_in_mid_solve() {
    for key in ('!'..='~').filter(|key| !"qQoO?pP".contains(*key)) {
        opened().keys("a").press(key).shows("Today, Mon 4 January");
    }
    opened().keys("ao⎋").shows("17 to go");
}

#[test]
fn erase_undo_redo_and_restart_are_free() {
    let (mut rig, first) = (opened(), answers(&monday())[0]);
    rig.keys("⌫").shows("is a clue").keys("u").shows("nothing to undo");
    click(&mut rig, first.1);
    for (key, is_written) in [("⌫", false), ("u", true), ("u", false), ("y", true), ("x", false), ("u", true)] {
        assert_eq!(entries(rig.keys(key)) == [first], is_written, "{key}");
    }
    for &(_, square) in &answers(&monday())[1..] {
        click(&mut rig, square);
    }
    assert_eq!(records(rig.shows("no hints")).times_like(monday().id()).unwrap().best_ms, Some(0));
}

#[test]
fn grades_sizes_and_typed_ids_open_puzzles_and_wrong_ones_say_why() {
    for (typed, answer) in [
        ("Medium", "55M-"),
        ("↓↓↓", "77H-"),
        ("9 easy", "5 to 8"),
        ("66m 4k7 q26", "typing mistake"),
        ("66m 4k7 q25", "66M-4K7-Q25"),
        ("2027-02-29", "no such day"),
    ] {
        open(&mut opened(), typed).shows(answer);
    }
    let mut rig = opened();
    open(&mut rig, "hard 6 x 8").shows("68H-").keys("n").shows("68H-");
    rig.input(Event::Paste(format!(" {}\n", monday().id()))).shows("Today, Mon 4 January");
}

/// Windows has no paste event, so a paste arrives as keys.
#[test]
fn an_id_that_is_pasted_key_by_key_opens_from_the_calendar() {
    let mut rig = opened();
    assert!(!rig.keys(CALENDAR).keys("66M-4K7-Q25⏎").shows("Puzzle 66M-4K7-Q25").effects.contains(&Effect::Quit));
}

#[test]
fn the_clock_runs_while_the_board_is_in_view_and_only_then() {
    let mut rig = opened();
    assert!(rig.wait(5).shows("Time 0:05").timers.contains_key(&Timer::Screen));
    for (hide, show) in [("?", "⎋"), ("o", "⎋"), ("on", "⎋⎋"), ("⎋", "d"), ("o", "d")] {
        rig.keys(hide).wait(60).keys(show).shows("Time 0:05");
    }
    assert!(solve(&mut rig, &monday()).keys("$").wait(60).shows("Solved in 0:05").timers.is_empty());
}

#[test]
fn a_hidden_clock_still_counts_and_stays_hidden() {
    let mut rig = opened();
    assert!(rig.keys("z").wait(5).lacks("0:05").timers.is_empty());
    rig.resize(40, 16).lacks("0:05").resize(80, 24).another().keys("d").lacks("Time");
    solve(&mut rig, &monday()).shows("Solved in 0:05");
}
