use arcade::knight::{Board, Knight, Square, Strategy, Tour};

use super::judge::Verdict;
use super::{Hints, PrintedTour, read};

fn tour(board: &str, strategy: Strategy, seed: u64) -> Tour {
    Knight::new(board.parse().unwrap(), strategy, None).unwrap().tour(seed, 0)
}

/// Complete tours on several boards, and tours that got stuck on 8×8.
fn samples() -> Vec<Tour> {
    let boards = ["8", "5", "6x7", "3x7", "7x3", "12"];
    let mut tours: Vec<Tour> = (0..).zip(boards).map(|(seed, board)| tour(board, Strategy::Perfect, seed)).collect();
    tours.extend((0..40).map(|seed| tour("8", Strategy::Random, seed)));
    tours
}

fn all(text: &str, hints: Hints) -> Vec<PrintedTour> {
    let tour = |finding: super::Finding| finding.tour.unwrap_or_else(|reason| panic!("{reason}, in:\n{text}"));
    read(text, hints).into_iter().map(tour).collect()
}

#[track_caller]
fn only(text: &str) -> PrintedTour {
    let mut tours = all(text, Hints::default());
    assert_eq!(tours.len(), 1, "{text}");
    tours.remove(0)
}

#[track_caller]
fn refusal(text: &str) -> String {
    let mut findings = read(text, Hints::default());
    assert_eq!(findings.len(), 1, "{text}");
    findings.remove(0).tour.unwrap_err()
}

#[track_caller]
fn assert_reads_as(text: &str, expected: &[&Tour], hints: Hints) {
    let found = all(text, hints);
    let found: Vec<_> = found.iter().map(|tour| (tour.board, &tour.squares[..], tour.passes())).collect();
    let expected: Vec<_> = expected.iter().map(|tour| (tour.board(), tour.squares(), true)).collect();
    assert!(found == expected, "{text}\nwas read as {found:?}");
}

/// The first `length` squares as rows of cells, numbered from `first`.
fn cells(tour: &Tour, length: usize, first: u32, blank: &str) -> Vec<Vec<String>> {
    let cell = |&number: &u32| match number {
        1.. if number as usize <= length => (number - 1 + first).to_string(),
        _ => blank.to_owned(),
    };
    tour.visit_numbers().chunks(tour.board().cols().into()).map(|row| row.iter().map(cell).collect()).collect()
}

/// Each row is `pattern`, with its cells for `{}` and its index for `{i}`.
fn grid(rows: &[Vec<String>], pattern: &str, between_cells: &str) -> String {
    let line = |(index, row): (usize, &Vec<String>)| {
        pattern.replace("{i}", &index.to_string()).replace("{}", &row.join(between_cells))
    };
    rows.iter().enumerate().map(line).collect()
}

fn plain_grid(tour: &Tour) -> String {
    grid(&cells(tour, usize::MAX, 1, "0"), "{}\n", " ")
}

/// Each square is `pattern`, with `{n}` its number, `{name}` its name and `{r}` and `{c}` from 0.
fn list(tour: &Tour, pattern: &str) -> String {
    let item = |(index, &square): (usize, &Square)| {
        let next = tour.squares().get(index + 1).map(|&next| tour.board().name(next));
        if pattern.contains("{next}") && next.is_none() {
            return String::new();
        }
        let text = pattern.replace("{n}", &(index + 1).to_string()).replace("{name}", &tour.board().name(square));
        let text = text.replace("{r}", &square.row().to_string()).replace("{c}", &square.col().to_string());
        text.replace("{next}", &next.unwrap_or_default())
    };
    tour.squares().iter().enumerate().map(item).collect()
}

#[test]
fn a_grid_is_read_however_it_is_drawn() {
    let drawings = [
        ("", "{}\n", " "),
        ("\u{feff}Tour 1 of 1\r\n", "{}\t\r\n\r\n", "\t"),
        ("", "{}\n", ","),
        ("", "{},\n", ","),
        ("", "{}\n", ";"),
        ("board = [", "[{}],\n ", ", "),
        ("{\"board\": [", "[{}], ", ","),
        ("[\n", "  [\n    {}\n  ],\n", ",\n    "),
        ("[", "[{}]\n", " "),
        ("", "[{}]\n", "]["),
        ("", "Row {i}: {}\n", " "),
        ("", "{i}: [{}]\n", ", "),
        ("+--+--+\n", "| {} |\n+--+--+\n", " | "),
        ("┌──┬──┐\n", "{i} │ {} │ {i}\n├──┼──┤\n", " │ "),
        ("| a | b | c |\n|:-:|---|---|\n", "| {} |\n", " | "),
        ("   0 1 2 3 4 5 6 7\n", "{i}  {}\n", " "),
        ("Enter a row (1-8): ", "{}\n", " "),
        ("", "INFO:root:{}\n", " "),
        ("", "{}\n--- --- ---\n", " | "),
        ("", "|___|___|\n| {} |\n", " | "),
        ("\x1b[2J", "\x1b[32m{}\x1b[0m\n", "\x1b[0m\t\x1b[1m"),
    ];
    let numberings = [(1, "0"), (1, "."), (1, "--"), (0, "-1"), (0, "_"), (1, "None"), (1, "X"), (0, "·")];
    for tour in samples() {
        for (before, pattern, between) in drawings {
            for (first, blank) in numberings {
                let rows = grid(&cells(&tour, usize::MAX, first, blank), pattern, between);
                assert_reads_as(&format!("{before}{rows}\nTook 0.25 s, 3 tries\n"), &[&tour], Hints::default());
            }
        }
        let special = [("", "{}\n", ","), ("", "| {} |\n+--+\n", " | "), ("___", "{}\n", " "), ("0", "* {} *\n", " ")];
        for (blank, pattern, between) in special {
            assert_reads_as(&grid(&cells(&tour, usize::MAX, 1, blank), pattern, between), &[&tour], Hints::default());
        }
    }
}

#[test]
fn a_list_is_read_however_it_is_written() {
    let patterns = [
        "{name} ",
        "{name}\r\n",
        "{name}\n\n",
        "N{name}, ",
        "{name}-",
        "{name} -> ",
        "'{name}', ",
        "{n}. {name} ",
        "{n}. {name}\n",
        "{name}-{next} ",
        "{name}{next}\n",
        "Move {n}: {name} to {next}\n",
        "({r}, {c}), ",
        "({r},{c}) → ",
        "[{r},{c}],",
        "[\n  {r},\n  {c}\n],\n",
        "{r},{c} ",
        "{r} {c}\n",
        "{r},{c}\n",
        "{n},{r},{c}\n",
        "{n}: {r} {c}\n",
        "Move {n}: ({r}, {c})\n",
        "Move {n}: ({r}, {c})\n  tried 3 squares\n",
        "Knight moves to row {r}, col {c}\n",
        "column {c}, row {r}\n",
        "x={r} y={c}\n",
        "r{r}c{c} ",
        "(np.int64({r}), np.int64({c})), ",
        "{\"step\": {n}, \"row\": {r}, \"col\": {c}}, ",
        "{\n \"row\": {r},\n \"col\": {c}\n},\n",
    ];
    let hints = Hints { count_from: Some(0), ..Hints::default() };
    for tour in samples() {
        for pattern in patterns {
            assert_reads_as(&format!("Knight's tour, 8x8\n{}\n", list(&tour, pattern)), &[&tour], hints);
        }
    }
}

#[test]
fn remarks_about_the_ends_are_not_moves() {
    for tour in samples() {
        let [start, end] = [0, tour.moves()].map(|index| tour.board().name(tour.squares()[index]));
        for pattern in ["{name} ", "{n}. {name}\n", "Move {n}: {name}\n"] {
            let text = format!("Start: {start}\n{}\nEnded at {end}.\n", list(&tour, pattern).trim_end());
            assert_reads_as(&text, &[&tour], Hints::default());
        }
        let names = list(&tour, "{name} ");
        assert_reads_as(&format!("Tour from {start}: {names}(stuck at {end})"), &[&tour], Hints::default());
        let moves = list(&tour, "{next} ");
        assert_reads_as(&format!("Start: {start}\nMoves: {moves}"), &[&tour], Hints::default());
    }
}

#[test]
fn several_tours_are_told_apart() {
    for pair in samples()[6..].windows(2) {
        let expected = [&pair[0], &pair[1]];
        let both = |print: &dyn Fn(&Tour) -> String, between: &str| expected.map(print).join(between);
        for between in ["", "\n", "------\n", "Next:\n"] {
            assert_reads_as(&both(&plain_grid, between), &expected, Hints::default());
            assert_reads_as(&both(&|tour| list(tour, "{n}. {name}\n"), between), &expected, Hints::default());
            let one_line = |tour: &Tour| format!("Tour: {}\n", list(tour, "{name} "));
            assert_reads_as(&both(&one_line, between), &expected, Hints::default());
        }
        assert_reads_as(&both(&|tour| list(tour, "{name}\n"), "\n"), &expected, Hints::default());
    }
    let same = tour("5", Strategy::Perfect, 1);
    assert_reads_as(&[(); 3].map(|()| plain_grid(&same)).join("\n"), &[&same; 3], Hints::default());
}

#[test]
fn a_tour_that_is_printed_again_counts_once() {
    for tour in samples() {
        let step = |length: usize| {
            let square = tour.squares()[length - 1];
            format!(
                "Move {length}: ({}, {})\n{}",
                square.row(),
                square.col(),
                grid(&cells(&tour, length, 1, "."), "{}\n", " ")
            )
        };
        let steps: String = (1..=tour.squares().len()).map(step).collect();
        assert_reads_as(&format!("{steps}Result:\n{}", plain_grid(&tour)), &[&tour], Hints::default());
        assert_reads_as(&format!("{}\n{}", list(&tour, "({c}, {r}) "), plain_grid(&tour)), &[&tour], Hints::default());
    }
}

#[test]
fn other_tables_are_not_tours() {
    let degrees = "2 3 4 3 2\n3 4 6 4 3\n4 6 8 6 4\n3 4 6 4 3\n2 3 4 3 2\n";
    let offsets = "moves = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]\n";
    let tour = tour("5", Strategy::Perfect, 1);
    let empty = grid(&cells(&tour, 0, 1, "0"), "{}\n", " ");
    let text = format!("{offsets}{degrees}\n{empty}\n{}\n1 40\n2 33\n3 17\n4 20\n", plain_grid(&tour));
    assert_reads_as(&text, &[&tour], Hints::default());
    assert!(refusal(degrees).starts_with("no tour was found"));
}

#[test]
fn the_size_above_a_list_is_not_a_square() {
    let tour = tour("5x6", Strategy::Perfect, 1);
    assert_reads_as(&format!("5 6\n{}", list(&tour, "{r} {c}\n")), &[&tour], Hints::default());
}

#[test]
fn a_flat_list_and_a_fenced_board_are_grids() {
    let tour = tour("6", Strategy::Perfect, 1);
    assert_reads_as(&format!("{:?}", tour.visit_numbers()), &[&tour], Hints::default());
    let fence = format!("{}\n", "-1 ".repeat(10)).repeat(2);
    let rows = grid(&cells(&tour, usize::MAX, 1, "0"), "-1 -1 {} -1 -1\n", " ");
    assert_reads_as(&format!("{fence}{rows}{fence}"), &[&tour], Hints::default());
}

#[test]
fn each_fault_names_its_move_and_squares() {
    let cases = [
        ("a1 b3 c5 c6 e7", 3, "Move 3, from c5 to c6, is not a knight's move."),
        ("a1 b2", 1, "Move 1, from a1 to b2, is not a knight's move."),
        ("a1 b3 c5 b3", 3, "Move 3, from c5 to b3, goes back to the square of move 1."),
        ("a1 b3 b3 c5 e6 g7", 2, "Move 2, from b3 to b3, is not a knight's move."),
        ("e6 g7 i8", 2, "Move 2, from g7 to i8, leaves the board."),
        ("(0,0) (1,2) (-1,3)", 2, "Move 2, from (1, 2) to (-1, 3), leaves the board."),
        ("1 4 7 .\n. . 2 5\n3 6 . 9", 7, "no square holds 8"),
        ("1 4 7 .\n6 . 2 5\n3 6 . .", 5, "6 stands on both a2 (row 2, column 1) and b1 (row 3, column 2)"),
    ];
    for (text, bad_move, words) in cases {
        let tour = only(text);
        assert_eq!((tour.bad_move(), tour.moves()), (Some(bad_move), bad_move - 1), "{text}");
        assert!(tour.explanation().contains(words), "{}", tour.explanation());
    }
    assert_eq!(only("a1 b3 c5").verdict, Verdict::Stopped(Square::new(1, 3)));
}

#[test]
fn a_closed_tour_may_end_on_its_start() {
    let tour = tour("6", Strategy::Perfect, 1);
    let found = only(&(list(&tour, "{name} ") + &tour.board().name(tour.squares()[0])));
    assert_eq!((found.verdict, found.moves()), (Verdict::Closed, 35));
}

#[test]
fn what_is_ambiguous_is_not_guessed() {
    // Counted from 1 it ends in a corner with both ways out used.
    let pairs = "(3,2) (4,4) (2,3) (1,1)";
    assert!(refusal(pairs).contains("stopped if counted from 0 and stuck if counted from 1"));
    assert_eq!(all(pairs, Hints { count_from: Some(1), board: None })[0].verdict, Verdict::Stuck);
    assert!(only("(3,2) (4,4) (2,3)").reading.ends_with("counted from 1 it is stopped too"));

    assert!(refusal("1 4 7 10\n12 9 2\n3 6 11 8 5").contains("line 1 has 4 squares and line 2 has 3"));
    assert!(refusal("1\x00 \x004\x00").contains("UTF-16"));
    assert_eq!(refusal(" \n"), "it is empty");
}

#[test]
fn the_board_flag_places_a_list_in_either_order() {
    let tour = tour("5x9", Strategy::Warnsdorff, 1);
    for pattern in ["({r}, {c}) ", "({c}, {r}) ", "{name} "] {
        assert_reads_as(&list(&tour, pattern), &[&tour], Hints { board: Some(tour.board()), count_from: None });
    }
    let wrong = read(&plain_grid(&tour), Hints { board: Some(Board::CHESS), count_from: None });
    assert_eq!(wrong[0].tour, Err("its board is 5×9, but --board says 8×8".into()));
}

#[test]
fn any_text_gets_a_finding() {
    let pieces = [
        "1",
        "2",
        "3",
        "0",
        "-1",
        "2147483647",
        "-2147483648",
        " ",
        " ",
        "\n",
        "\n",
        ",",
        ".",
        "(",
        ")",
        "[",
        "]",
        "|",
        "a1",
        "b3",
        "z0",
        "K",
        "row",
        "é",
        "-",
        "(0,0)",
        "(1,2)",
    ];
    let mut rng = arcade::Rng::new(1);
    for _ in 0..20_000 {
        let text: String = (0..rng.below(40)).map(|_| pieces[rng.below(pieces.len() as u32) as usize]).collect();
        let findings = read(&text, Hints::default());
        assert!(!findings.is_empty(), "{text}");
        for tour in findings.iter().flat_map(|finding| &finding.tour) {
            assert!(tour.explanation().ends_with('.'), "{text}");
        }
    }
}
