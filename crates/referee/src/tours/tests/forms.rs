//! The ways in which tours are printed.

use super::*;

#[test]
fn a_grid_is_read_however_it_is_drawn() {
    every_drawing_is_read(&samples()[..8]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn many_grids_are_read_however_they_are_drawn() {
    every_drawing_is_read(&samples());
}

fn every_drawing_is_read(tours: &[Tour]) {
    let drawings = [
        ("", "{}\n", " "),
        ("Tour 1 of 1\r\n", "{}\t\r\n\r\n", "\t"),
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
        ("", "[12:00:59] {}\n", " "),
        ("     Col0 Col1 Col2\n", "Row{i} {}\n", " "),
        ("", "{}\n--- --- ---\n", " | "),
        ("", "|___|___|\n| {} |\n", " | "),
        ("\x1b[2J", "\x1b[32m{}\x1b[0m\n", "\x1b[0m\t\x1b[1m"),
    ];
    let numberings = [
        (1, "0"),
        (1, "."),
        (1, "--"),
        (0, "-1"),
        (0, "_"),
        (1, "None"),
        (1, "X"),
        (0, "·"),
        (1, "o"),
        (0, "−1"),
        (1, "999"),
        (1, "' '"),
    ];
    for tour in tours {
        for (before, pattern, between) in drawings {
            for (first, blank) in numberings {
                let rows = grid(&cells(tour, usize::MAX, first, blank), pattern, between);
                assert_reads_as(&format!("{before}{rows}\nTook 0.25 s, 3 tries\n"), &[tour], Hints::default());
            }
        }
        let special = [
            ("", "{}\n", ","),
            ("", "| {} |\n+--+\n", " | "),
            ("___", "{}\n", " "),
            ("0", "* {} *\n", " "),
            ("0", "{}\n", "-"),
            ("0", "{}\n", " - "),
            ("0", "{}\n- - - - - - - -\n", " "),
            ("0", "**{}**\n", "** **"),
        ];
        for (blank, pattern, between) in special {
            assert_reads_as(&grid(&cells(tour, usize::MAX, 1, blank), pattern, between), &[tour], Hints::default());
        }
    }
}

#[test]
fn a_grid_may_mark_its_ends_and_run_into_words() {
    for tour in samples().iter().filter(|tour| tour.moves() >= 5) {
        let last = tour.squares().len().to_string();
        for (start, end) in [("S", "E"), ("K", &*last), ("1", "K"), ("*1", &format!("{last}*"))] {
            let mut rows = cells(tour, usize::MAX, 1, "0");
            for cell in rows.iter_mut().flatten() {
                if cell == "1" {
                    *cell = start.into();
                } else if *cell == last {
                    *cell = end.into();
                }
            }
            assert_reads_as(&grid(&rows, "{}\n", " "), &[tour], Hints::default());
        }
        assert_reads_as(&format!("{} Done in 5 ms", plain_grid(tour).trim_end()), &[tour], Hints::default());
    }
}

#[test]
fn a_row_that_was_left_out_is_not_a_rule() {
    let text = format!("{}. . . . . .\n", plain_grid(&tour("5x6", Strategy::Perfect, 1)));
    assert_eq!(only(&text).board, "6".parse().unwrap());
}

#[test]
fn utf_16_is_read_and_a_stray_zero_byte_does_no_harm() {
    let tour = tour("8", Strategy::Perfect, 1);
    for text in [plain_grid(&tour), list(&tour, "{name} "), list(&tour, "({r}, {c})\r\n")] {
        let bytes: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_reads_as(&crate::decode(&bytes), &[&tour], Hints::default());
        assert_reads_as(&format!("{text}\0"), &[&tour], Hints::default());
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
        "{r}-{c}\n",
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
        let bracketed = |tour: &Tour| format!("[{}]\n", list(tour, "({r}, {c}),\n").trim_end_matches([',', '\n']));
        assert_reads_as(&both(&bracketed, ""), &expected, Hints { count_from: Some(0), board: None });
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
