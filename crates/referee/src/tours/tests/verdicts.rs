//! Faults, and texts that are unclear.

use super::super::rows::MAX_ROWS;
use super::*;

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
        ("1 4 7 0\n0 1 2 5\n3 6 0 8", 1, "two starts: 1 stands on both a3 (row 1, column 1) and b2 (row 2, column 2)"),
        ("9 4 7 0\n0 0 2 5\n3 6 0 8", 1, "no square holds 1, and the lowest number is on c2"),
    ];
    for (text, bad_move, words) in cases {
        let tour = only(text);
        assert_eq!((tour.bad_move(), tour.moves()), (Some(bad_move), bad_move - 1), "{text}");
        assert!(tour.explanation().contains(words), "{}", tour.explanation());
    }
    assert_eq!(only(cases[7].0).caption(), "Move 5, from d2, leads two ways: 6 stands on both a2 and b1.");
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
    assert!(refusal("X 4 7 0\n0 0 2 5\n3 6 0 8").contains("needs exactly one 1"));
    assert_eq!(refusal(" \n"), "it is empty");
}

#[test]
fn a_doubtful_tour_beside_a_clear_one_is_never_dropped_in_silence() {
    let good = tour("8", Strategy::Perfect, 1);
    let names = format!("Tour 1: {}\n", list(&good, "{name} "));
    let walk = "Tour 2: a1 a2 a3 a4 b4 c4 d4 e4\n";
    let last_bad_move = |text: String| all(&text, Hints::default())[1].bad_move();
    assert_eq!(last_bad_move(format!("{names}{walk}")), Some(1));
    assert_eq!(last_bad_move(format!("{names}Tour 2: a1 a2 a3\n")), Some(1));
    assert_eq!(last_bad_move("1 4 7 10\n12 9 2 5\n3 6 11 8\nNext:\n1 2 0 0\n0 0 0 0\n0 0 0 0\n".into()), Some(1));

    let unlike = read(&format!("{}{walk}", plain_grid(&good)), Hints::default());
    assert!(unlike[0].tour.is_ok() && unlike[1].tour.as_ref().is_err_and(|why| *why == Unreadable::UnlikeTheOther));

    for remark in ["Corners: a1 a8 h1 h8", "Could go to: b3 b5 c2 c6 e2 e6 f3 f5", "Tried: a1 h8 a1 h8 a1 h8 a1 h8 c3"]
    {
        let findings = read(&format!("{names}{remark}\n"), Hints::default());
        assert_eq!((findings.len(), &findings[0].passed_over[..]), (1, &[2][..]), "{remark}");
    }
}

#[test]
fn figures_that_are_laid_out_like_the_tour_are_pointed_out() {
    let good = tour("5", Strategy::Perfect, 1);
    let rook = |pattern: &str| (0..9).map(|col| pattern.replace("{c}", &col.to_string())).collect::<String>();
    let texts = [
        (plain_grid(&good), "7 7 2 7 7\n".repeat(5)),
        (list(&good, "{r} {c}\n"), rook("0 {c}\n")),
        (list(&good, "{r}/{c},"), rook("0/{c},")),
    ];
    for (clear, figures) in texts {
        let findings = read(&format!("{clear}\nNext:\n{figures}"), Hints::default());
        assert_eq!((findings.len(), findings[0].passed_over.len()), (1, 1), "{figures}");
    }
    assert!(
        read(&format!("40 33 17\n20 20 31\n9 8 50\n\n{}", plain_grid(&good)), Hints::default())[0]
            .passed_over
            .is_empty()
    );
}

#[test]
fn a_spoilt_grid_is_not_an_earlier_state_of_the_next_tour() {
    let tours = all("1 4 7 0\n0 0 2 5\n3 6 0 9\nNext:\n1 4 7 10\n12 9 2 5\n3 6 11 8\n", Hints::default());
    assert_eq!(tours.iter().map(PrintedTour::bad_move).collect::<Vec<_>>(), [Some(7), None]);
}

#[test]
fn one_file_counts_from_one_base() {
    let verdicts =
        |text: &str| -> Vec<&str> { all(text, Hints::default()).iter().map(|tour| tour.verdict.into()).collect() };
    let either = "Tour: (3,2) (4,4) (2,3) (1,1)\n";
    let from_0 = "Tour: (2,1) (3,3) (1,2) (0,0)\n";
    let from_1 = "Tour: (7,6) (5,5) (6,7) (8,8)\n";
    assert_eq!(verdicts(&format!("{either}{from_0}")), ["stopped", "stuck"]);
    assert_eq!(verdicts(&format!("{from_1}{either}")), ["stuck", "stuck"]);
    let mixed = read(&format!("{from_0}{from_1}"), Hints::default());
    assert!(
        mixed.iter().all(|finding| finding.tour.as_ref().is_err_and(|why| why.with_advice().contains("--count-from")))
    );

    let square_numbers = "0 10 4 14 31 46 63 53 47\n\nAnother:\n18 35 20 37 43 28 45 51 34\n";
    assert!(all(square_numbers, Hints::default())[1].reading.ends_with("from 0"));
}

#[test]
fn a_knight_that_cannot_move_passes_only_on_a_board_that_was_asked_for() {
    let source_code = "char squares[10];\nif (scanf(\"%9s\", squares) != 1)\n    return 1;\nreturn 0;\n";
    for text in ["Solutions:\n1\n", "1 0 0\n", "0 1 0\n0 0 0\n", "0 0 0\n0 1 0\n0 0 0\n", source_code] {
        assert!(refusal(text).starts_with("no tour was found"), "{text}");
    }
    assert!(matches!(only("1 0 0\n0 0 0\n0 0 0\n").verdict, Verdict::Stopped(_)));
    let hints = Hints { board: "1".parse().ok(), count_from: None };
    assert_eq!(all("1\n", hints)[0].verdict, Verdict::Complete);
}

#[test]
fn the_board_flag_places_a_list_in_either_order() {
    let tour = tour("5x9", Strategy::Warnsdorff, 1);
    for pattern in ["({r}, {c}) ", "({c}, {r}) ", "{name} "] {
        assert_reads_as(&list(&tour, pattern), &[&tour], Hints { board: Some(tour.board()), count_from: None });
    }
    let wrong = read(&plain_grid(&tour), Hints { board: Some(Board::CHESS), count_from: None });
    assert_eq!(wrong[0].tour.as_ref().unwrap_err().to_string(), "its board is 5×9, and not 8×8");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn rows_past_the_limit_are_read_board_by_board_or_refused() {
    let board = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    let boards = MAX_ROWS / 3 + 10;
    assert_eq!(all(&format!("{board}\n").repeat(boards), Hints::default()).len(), boards);
    assert!(refusal(&board.repeat(boards)).contains("an empty line between boards"));
}

#[test]
fn any_text_gets_a_finding() {
    random_texts_get_findings(2_000);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn many_more_texts_get_findings() {
    random_texts_get_findings(20_000);
}

fn random_texts_get_findings(count: usize) {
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
    let mut rng = arcade_games::Rng::new(1);
    for _ in 0..count {
        let text: String = (0..rng.below(40)).map(|_| pieces[rng.below(pieces.len() as u32) as usize]).collect();
        let findings = read(&text, Hints::default());
        assert!(!findings.is_empty(), "{text}");
        for tour in findings.iter().flat_map(|finding| &finding.tour) {
            assert!(tour.explanation().ends_with('.'), "{text}");
        }
    }
}

#[test]
fn grids_whose_start_was_never_marked_have_no_first_square() {
    let unmarked = |seed, length| {
        let mut rows = cells(&tour("8", Strategy::Random, seed), length, 1, "0");
        *rows.iter_mut().flatten().find(|cell| *cell == "1").unwrap() = "0".into();
        grid(&rows, "{}\n", " ")
    };
    let three_tours = [1, 2, 3].map(|seed| unmarked(seed, usize::MAX));
    let first_moves = [1, 2, 3].map(|length| unmarked(1, length));
    for (text, count) in [(three_tours.join(""), 3), (three_tours.join("\n"), 3), (first_moves.join("\n"), 1)] {
        let tours = all(&text, Hints::default());
        assert_eq!(tours.len(), count, "{text}");
        assert!(tours.iter().all(|tour| tour.explanation().starts_with("There is no first square")), "{text}");
    }
}
