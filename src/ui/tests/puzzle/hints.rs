use arcade::knight::logic::Reason;

use super::*;

fn squares_with(rig: &Rig, puzzle: &NumberPuzzle, mark: char) -> Vec<Square> {
    puzzle.board().squares().filter(|&square| text_on(rig, square).contains(mark)).collect()
}

#[test]
fn a_hint_shows_where_then_why_then_the_answer_and_counts_once() {
    let puzzle = NumberPuzzle::new(PuzzleId::daily(2027, 1, 3).unwrap());
    let (mut rig, mut grid) = (opened(), Grid::new(puzzle.clone()));
    open(&mut rig, "2027-01-03");
    let steps = grid.missing().count();
    let mut kinds = Vec::new();
    while let Some(hint) = grid.hint() {
        let answer = format!("{}?", hint.number());
        let kind = std::mem::discriminant(&hint.reason());
        if kinds.contains(&kind) {
            rig.keys("ii");
        } else {
            kinds.push(kind);
            assert_eq!(squares_with(rig.keys("i").shows("Look at"), &puzzle, '×'), []);
            assert_ne!(text_on(rig.keys("i").shows("step 2 of 3"), hint.square()), answer);
            assert_eq!(squares_with(&rig, &puzzle, '•').len(), hint.evidence().len());
            if let Reason::OnlyNumber { before, .. } = hint.reason() {
                let count = format!("+{}", hint.number() - before);
                assert!(text_on(&rig, hint.evidence()[0]).contains(&count), "{}", rig.text());
                assert_eq!(text_on(rig.keys("9").shows(" 9 is "), hint.square()), "9?");
                rig.lacks("step 2 of 3").keys("ii");
            } else {
                assert_eq!(squares_with(&rig, &puzzle, '×'), hint.ruled_out());
            }
            // In the smallest window the reason hides no clue.
            rig.resize(40, 16);
            for (number, square) in puzzle.clues() {
                assert!(text_on(&rig, square).contains(&number.to_string()), "{}", rig.text());
            }
            rig.resize(80, 24);
        }
        assert_eq!(text_on(rig.keys("ii"), hint.square()), answer);
        rig.keys("⏎");
        grid.write(hint.number(), hint.square()).unwrap();
    }
    assert_eq!(kinds.len(), 4);
    rig.shows(&format!("Solved in 0:00, {steps} hints."));
    assert_eq!(records(&rig).times_like(puzzle.id()).unwrap().best_ms, None);
}

#[test]
fn a_player_who_sees_it_at_the_first_step_needs_one_key() {
    let hint = Grid::new(monday()).hint().unwrap();
    assert_eq!(entries(opened().keys("i").shows("Look at 19.").keys("a")), [(hint.number(), hint.square())]);
}

#[test]
fn a_hint_names_no_square_and_a_typed_name_opens_no_dialog() {
    let name = monday().board().name(Grid::new(monday()).hint().unwrap().square());
    opened().keys("iii").lacks(&name).keys("g4").lacks("cancel").shows("18 to go");
}

#[test]
fn after_a_mistake_enter_goes_back_to_the_last_right_board() {
    let mut rig = opened();
    let right = entries(follow_hints(&mut rig, 2));
    let tour = monday().solution().to_vec();
    walk_to(&mut rig, tour[11]).keys("10⏎");
    let astray = entries(walk_to(&mut rig, tour[1]).keys("2⏎"));
    rig.keys("i").shows("between 7 and 18").shows("Enter takes back 2 numbers").lacks("10!").keys("i").shows("10!");
    assert_eq!(entries(rig.keys("⏎")), right);
    assert_eq!(entries(rig.keys("u")), astray);
}

#[test]
fn a_wrong_number_that_is_alone_between_two_clues_is_named() {
    let puzzle = monday();
    let is_alone = |&number: &u8| !puzzle.is_clue(number) && puzzle.is_clue(number - 1) && puzzle.is_clue(number + 1);
    let number = (2..puzzle.last_number()).find(is_alone).unwrap();
    let [before, own, after] = [2, 1, 0].map(|back| puzzle.solution()[usize::from(number) - back]);
    let elsewhere = puzzle.board().jumps(before).find(|&other| other != own && other.is_jump_from(after)).unwrap();
    walk_to(&mut opened(), elsewhere).keys(&format!("{number}⏎i")).shows(&format!("{number} is on the wrong square."));
}

#[test]
fn a_small_window_has_the_hint_in_its_status() {
    opened().resize(40, 16).keys("i").shows("Look at 19.").keys("i").shows("marked × are taken");
}
