//! The forms that are found only by searching: fixed columns, and numbers in a pattern.

use arcade_games::Rng;

use super::*;

const FROM_0: Hints = Hints { board: None, count_from: Some(0) };

const PATTERNS: [&str; 16] = [
    "Zug {n}: Zeile {r}, Spalte {c}\n",
    "Knight at ({r}, {c})\nPossible moves: {rank}\n",
    "x: {r}\ny: {c}\n",
    "- - {r}\n  - {c}\n",
    "{r} {c} {n}\n",
    "({r}, {c}, {n}), ",
    "{r} {c} ",
    "{r}/{c},",
    "[{r}][{c}] -> ",
    "({r} . {c}) ",
    "('{file}', {rank}), ",
    "S{name} ",
    "{name}",
    "{index} ",
    "{index}\n",
    "Move {n}: square {index}\n",
];

fn long_samples() -> Vec<Tour> {
    samples().into_iter().filter(|tour| tour.moves() >= 12).collect()
}

fn columns(tour: &Tour, width: usize, blank: &str) -> String {
    let line = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:>width$}")).collect::<String>() + "\n";
    cells(tour, usize::MAX, 1, blank).iter().map(line).collect()
}

#[test]
fn a_grid_is_read_by_its_columns() {
    let full = tour("8", Strategy::Perfect, 1);
    for tour in long_samples() {
        let tight = tour.board().area().to_string().len();
        for text in [columns(&tour, tight, "0"), columns(&tour, tight, "-1"), columns(&tour, 4, "")] {
            assert_reads_as(&format!("Result:\n{text}"), &[&tour], Hints::default());
            assert_reads_as(&format!("{}Next:\n{text}", plain_grid(&full)), &[&full, &tour], Hints::default());
        }
        assert_reads_as(&grid(&cells(&tour, usize::MAX, 1, ""), "{}\t\n", "\t"), &[&tour], Hints::default());
    }
}

#[test]
fn a_list_is_read_in_any_wording() {
    for tour in long_samples() {
        for pattern in PATTERNS {
            assert_reads_as(&format!("Size: 8\n{}\nTook 3 ms\n", list(&tour, pattern)), &[&tour], FROM_0);
        }
    }
}

#[test]
fn a_long_list_of_square_numbers_finds_its_board() {
    let tour = tour("20x36", Strategy::Perfect, 1);
    assert_reads_as(&list(&tour, "{index} "), &[&tour], Hints::default());
}

#[test]
fn tours_in_a_pattern_are_told_apart() {
    let tours = [1, 2].map(|seed| tour("8", Strategy::Perfect, seed));
    for pattern in PATTERNS {
        let [one, other] = [0, 1].map(|index| list(&tours[index], pattern));
        assert_reads_as(&format!("{one}\nAnother:\n{other}"), &[&tours[0], &tours[1]], FROM_0);
    }
    let lines: String = tours.iter().map(|tour| list(tour, "{index} ") + "\n").collect();
    assert_reads_as(&lines, &[&tours[0], &tours[1]], Hints::default());
}

#[test]
fn squares_may_be_listed_in_the_order_of_the_board() {
    for tour in long_samples() {
        let entry = |(square, number): (Square, u32)| format!("board[{}][{}] = {number}\n", square.row(), square.col());
        let text: String = tour.board().squares().zip(tour.visit_numbers()).map(entry).collect();
        assert_reads_as(&text, &[&tour], FROM_0);
    }
}

#[test]
fn a_bad_move_in_a_pattern_is_found_and_named_as_it_was_printed() {
    let tour = only("0 10 4 14 31 46 63 53 47 62 52 58 48 33 16 1 7 22");
    assert_eq!(tour.explanation(), "Move 16, from square 1 to square 7, is not a knight's move.");
    assert_eq!(tour.reading, "the numbers of squares, counted row by row from 0");
    assert_eq!(only("00 12 04 16 37 56 77 65 57 76 64 72 60 41 20 01 07 26").bad_move(), Some(16));
}

#[test]
fn numbers_that_fit_from_0_and_from_1_are_not_guessed() {
    assert!(refusal("18 35 20 37 43 28 45 51 34").contains("--count-from"));
}

#[test]
fn tables_of_chance_numbers_hold_no_tour() {
    random_tables_hold_no_tour(50);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn many_more_tables_hold_no_tour() {
    random_tables_hold_no_tour(500);
}

fn random_tables_hold_no_tour(count: usize) {
    let mut rng = Rng::new(1);
    for _ in 0..count {
        let width = 1 + rng.below(12);
        let mut line = || (0..width).map(|_| format!("{:3}", 2 + rng.below(62))).collect::<String>() + "\n";
        let text: String = (0..20).map(|_| line()).collect();
        assert!(read(&text, Hints::default()).iter().all(|finding| finding.tour.is_err()), "{text}");
    }
}
