//! The Puzzle tab: filling in, hints, dailies, and attempts that are kept.

mod daily;

use arcade::knight::Square;
use arcade::knight::logic::{Direction, Grid, NumberPuzzle, PuzzleId};
use crossterm::event::MouseButton;

use super::*;
use crate::scores::{PuzzleKey, PuzzleRecords};
use crate::settings::KnightTab;
use crate::ui::app::view;
use crate::ui::kit::input::Input;
use crate::ui::knight::puzzle as tab;
use crate::ui::{Message, Page};

pub const SCENES: &[Scene] = &[
    Scene::new("puzzle_first", "d").with_squares(25),
    Scene::new("puzzle_hint", "do2027-01-03⏎i⏎i⏎i").with_squares(49),
    Scene::new("puzzle_broken", "db8⏎i⏎i⏎i→↓⏎").with_squares(64),
    Scene::new("puzzle_solved", "di⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎i⏎$").with_squares(25),
    Scene::new("puzzle_calendar", "di⏎c←").with_squares(31),
];

/// The daily of the rig's Monday.
fn monday() -> NumberPuzzle {
    NumberPuzzle::new(PuzzleId::daily(2027, 1, 4).unwrap())
}

fn opened() -> Rig {
    let mut rig = Rig::new();
    rig.keys("2⇥⇥");
    rig
}

fn records(rig: &Rig) -> PuzzleRecords {
    rig.model.shared.profile_or_new().knight.puzzles.clone()
}

/// The saved numbers of the puzzle that was played last.
fn entries(rig: &Rig) -> Vec<(u8, Square)> {
    records(rig).kept.last().map(|kept| kept.entries.clone()).unwrap_or_default()
}

fn click(rig: &mut Rig, square: Square) -> &mut Rig {
    let survey = view::draw(&rig.model, &mut rig.buffer());
    let wanted = Some(Input::Square(square.row(), square.col()));
    let &(area, _) = survey.hotspots().iter().find(|(_, input)| *input == wanted).unwrap();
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

#[test]
fn the_first_puzzle_teaches_itself_and_later_ones_do_not() {
    let mut rig = opened();
    rig.shows("How to play").shows("Each number is a knight's jump from the last.");
    solve(&mut rig, &monday()).keys("n").lacks("How to play").shows("Missing");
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
        for (direction, arrow) in [(Direction::Forward, '↑'), (Direction::Back, '↓')] {
            let Some(next) = grid.next_number(clue, direction) else { continue };
            let mut rig = opened();
            for _ in 0..2 {
                if !rig.text().contains(&format!("{clue}{arrow}")) {
                    click(&mut rig, square);
                }
            }
            let reach = grid.in_reach(clue, direction);
            let board: String = rig.text().lines().take(22).flat_map(|line| line.chars().take(46)).collect();
            assert_eq!(board.matches('○').count(), reach.len(), "{}", rig.text());
            assert_eq!(entries(click(&mut rig, reach[0])), [(next, reach[0])]);
        }
    }
}

#[test]
fn a_square_out_of_reach_is_refused_unless_a_number_was_typed() {
    let (grid, (number, _)) = (Grid::new(monday()), answers(&monday())[0]);
    let reach = grid.in_reach(number - 1, Direction::Forward);
    let mut squares = monday().board().squares();
    let far = squares.find(|square| grid.number_at(*square).is_none() && !reach.contains(square)).unwrap();
    let mut rig = Rig::with(Scores::default(), &[(Key::Theme, "no-colour")]);
    assert!(entries(click(rig.keys("d"), far).shows("not a knight's move")).is_empty());
    rig.keys(&format!("{number}⏎")).shows(&format!("{number}!")).shows("are not a jump apart");
    rig.keys("i").shows(&format!("{number} does not belong on")).keys("⌫").lacks("!");
}

#[test]
fn without_colour_a_clue_is_reversed_and_your_number_is_not() {
    let mut rig = Rig::with(Scores::default(), &[(Key::Theme, "no-colour")]);
    let (number, square) = answers(&monday())[0];
    click(rig.keys("d"), square).keys("+").shows(&format!("{number}'"));
    let buffer = rig.buffer();
    let survey = view::draw(&rig.model, &mut rig.buffer());
    for &(area, input) in survey.hotspots() {
        let Some(Input::Square(row, col)) = input else { continue };
        let is_reversed = area.positions().any(|at| buffer[at].modifier.contains(ratatui::style::Modifier::REVERSED));
        assert_eq!(is_reversed, monday().clues().any(|(_, clue)| clue == Square::new(row, col)));
    }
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
fn hints_give_their_reasons_on_the_board_and_are_counted_once_each() {
    let mut rig = opened();
    let mut grid = Grid::new(NumberPuzzle::new(PuzzleId::daily(2027, 1, 3).unwrap()));
    rig.keys("o2027-01-03⏎");
    let steps = grid.missing().count();
    while let Some(hint) = grid.hint() {
        rig.keys("ii").shows(&format!("{hint}.")).shows(&format!("{}?", hint.number()));
        assert_eq!(rig.text().matches('•').count(), hint.evidence().len());
        rig.keys("⏎");
        grid.write(hint.number(), hint.square()).unwrap();
    }
    rig.shows(&format!("Solved in 0:00, {steps} hints."));
    assert_eq!(records(&rig).times_like(grid.puzzle().id()).unwrap().best_ms, None);
}

#[test]
fn grades_sizes_and_typed_ids_open_puzzles_and_wrong_ones_say_why() {
    let mut rig = opened();
    rig.keys("g").shows("55M-").keys("g").shows("55H-").keys("b9⏎").shows("5 to 8").keys("⎋b6x8⏎").shows("68H-");
    rig.keys("o66m 4k7 q26⏎").shows("typing mistake").keys("⎋o66m 4k7 q25⏎").shows("66M-4K7-Q25");
    rig.keys("o2027-02-29⏎").shows("no such day").keys("⎋");
    rig.input(Event::Paste(format!(" {}\n", monday().id()))).shows("Today, Mon 4 January");
}

#[test]
fn the_clock_runs_while_the_board_is_in_view_and_only_then() {
    let mut rig = opened();
    assert!(rig.wait(5).shows("Time 0:05").timers.contains_key(&Timer::Screen));
    for (hide, show) in [("?", "⎋"), ("c", "c"), ("o", "⎋"), ("⎋", "2"), ("t", "")] {
        let seconds = if show.is_empty() { 0 } else { 60 };
        rig.keys(hide).wait(seconds).keys(show).shows("Time 0:05");
    }
    assert!(solve(&mut rig, &monday()).keys("$").wait(60).shows("Time 0:05").timers.is_empty());
}

#[test]
fn each_player_keeps_every_unfinished_puzzle_with_its_time_and_hints() {
    let mut rig = opened();
    let to_go = format!("{} to go", answers(&monday()).len() - 1);
    rig.keys("i⏎").wait(7).keys("n").shows("no hints").keys("pBo⏎").lacks(&to_go).keys("pPlayer 1⏎").shows(&to_go);
    rig.another().keys("2").shows(&to_go).shows("Time 0:07").shows("1 hint");
}

#[test]
fn a_restart_can_be_undone_after_a_kill() {
    let mut rig = opened();
    let before = entries(rig.keys("i⏎i⏎"));
    assert!(entries(rig.keys("x")).is_empty());
    assert_eq!(entries(rig.another().keys("2u")), before);
}

#[test]
fn a_seed_or_another_puzzle_starts_fresh_and_the_kept_one_waits() {
    let mut rig = opened();
    let before = entries(rig.keys("i⏎i⏎"));
    let fresh = format!("{} to go", answers(&monday()).len());
    rig.another_with(|launch| launch.is_seeded = true).keys("2").shows(&fresh).keys("i⏎").send(Msg::Leaving);
    let mut asked = rig.another_with(|launch| {
        launch.page = Page::Knight(KnightTab::Puzzle);
        launch.message = Some(Message::Puzzle(tab::Message::Open(PuzzleKey::undated("66M-4K7-Q25".parse().unwrap()))));
    });
    asked.shows("66M-4K7-Q25");
    assert_eq!(entries(rig.another().keys("2").lacks(&fresh)), before);
}

#[test]
fn an_arcade_that_was_left_open_does_not_undo_the_moves_of_another() {
    let mut rig = opened();
    rig.keys("i⏎").another().keys("2i⏎i⏎");
    assert_eq!(entries(rig.send(Msg::Leaving)).len(), 3);
}
