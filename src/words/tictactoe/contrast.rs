//! Why one move of Ultimate is worse than another, and why the boards won may mislead.

use arcade::tictactoe::{Appraisal, Mark, Square, Verdict};
use arcade::ultimate::{Board, Move};

use crate::play::tictactoe::contrast::{Gain, Prize, SHORT_MOVES, contrast, gains, threatens, ways_to_win};

const BOARD_NAMES: [&str; 9] =
    ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];

/// With chances this far from even, a lead in boards for the other side needs explaining.
const CLEAR_FAVOURITE: u8 = 65;

fn board_name(board: Square) -> &'static str {
    BOARD_NAMES[usize::from(board.number() - 1)]
}

/// Such as "77 lets O take the centre board next move; 72 keeps O out of it." `names` are those of the two moves.
pub fn mistake(start: Board, played: &Appraisal<Board>, better: &Appraisal<Board>, names: [&str; 2]) -> String {
    let [played_name, better_name] = names;
    let no_reason = format!("{played_name} is worse than {better_name}, but there is no short reason.");
    let in_words = |gain: Gain| {
        let other_line = if gain.mark == start.turn() { &played.line } else { &better.line };
        by_gain(start.turn(), gain, gain.step_among(&gains(start, other_line)))
    };
    // A win that is twenty moves off teaches less than the first thing that it brings.
    let misses_distant_win = matches!(better.verdict, Verdict::Win(_))
        && !matches!(played.verdict, Verdict::Loss(_))
        && better.line.len() > SHORT_MOVES;
    let (fault, remedy) = match (by_proof(start, played, better), contrast(start, &played.line, &better.line)) {
        (_, Some(gain)) if gain.is_soon() && misses_distant_win => {
            let (fault, remedy) = in_words(gain);
            (format!("misses a sure win: it {fault}"), remedy)
        }
        (Some(proof), _) => proof,
        (None, Some(gain)) if gain.is_soon() => in_words(gain),
        (None, Some(gain)) => return format!("{no_reason} In the long run {played_name} {}.", in_words(gain).0),
        (None, None) => return no_reason,
    };
    match gains(start, &played.line[..1]).first().map(|gain| gain.prize) {
        Some(Prize::Board(_)) => format!("{played_name} wins a board but {fault}; {better_name} {remedy}."),
        _ => format!("{played_name} {fault}; {better_name} {remedy}."),
    }
}

/// What is wrong with the played move, and what the better one does.
type Contrast = (String, String);

fn by_proof(start: Board, played: &Appraisal<Board>, better: &Appraisal<Board>) -> Option<Contrast> {
    let other = start.turn().other();
    let loses = || format!("lets {other} force a win{}", ending(start, &played.line));
    Some(match (played.verdict, better.verdict) {
        (Verdict::Loss(_), Verdict::Win(_)) => (loses(), "wins instead".into()),
        (Verdict::Loss(_), Verdict::Draw(_)) => (loses(), "holds the draw".into()),
        (Verdict::Loss(_), _) => (loses(), "keeps the game alive".into()),
        (_, Verdict::Win(_)) => ("misses a sure win".into(), format!("forces one{}", ending(start, &better.line))),
        (Verdict::Draw(_), _) => (format!("lets {other} force a draw"), "still plays for a win".into()),
        (_, Verdict::Draw(_)) => ("risks a loss".into(), "makes sure of a draw".into()),
        (Verdict::Win(_) | Verdict::Estimate(_), _) => return None,
    })
}

/// `otherwise` is the step at which the other line brings as much, if it ever does.
fn by_gain(mover: Mark, gain: Gain, otherwise: Option<usize>) -> Contrast {
    let (mark, when) = (gain.mark, when(gain.step));
    let pair = if gain.makes_pair() { ", and with it two boards in a line" } else { "" };
    let (verb, prize) = match gain.prize {
        Prize::Board(board) => ("take", boards(&[board])),
        Prize::Threat(board) => ("make", format!("two in a row in {}", boards(&[board]))),
        Prize::Block(board) => ("block", format!("{}'s threat in {}", mark.other(), boards(&[board]))),
        Prize::VeryCentre => ("take", "the middle of the centre board".into()),
        Prize::FreeMove => ("get", "a free move".into()),
    };
    if mark == mover {
        let fault = match (otherwise, gain.prize) {
            (Some(_), _) => format!("is slow to {verb} {prize}"),
            (None, Prize::Block(_)) => format!("leaves {prize}"),
            (None, _) => format!("passes up {prize}"),
        };
        return (fault, format!("{verb}s it{when}{pair}"));
    }
    let remedy = match (otherwise, gain.prize) {
        (Some(step), _) => format!("holds that off for {step} moves"),
        (None, Prize::Board(_) | Prize::VeryCentre) => format!("keeps {mark} from it"),
        (None, _) => "does not".into(),
    };
    (format!("lets {mark} {verb} {prize}{when}{pair}"), remedy)
}

/// When the move with this index in a line comes, counting both sides' moves.
fn when(step: usize) -> String {
    match step {
        0 => " at once".into(),
        1 => " next move".into(),
        _ => format!(" {step} moves later"),
    }
}

/// How a proved line is won, such as ", with the top row of boards 3 moves later".
fn ending(start: Board, line: &[Move]) -> String {
    let end = line.iter().try_fold(start, |board, &chosen| board.play(chosen)).expect("a line has only legal moves");
    match (end.winning_line(), end.outcome()) {
        (Some(boards), _) => format!(", with the {boards} of boards{}", when(line.len() - 1)),
        (None, Some(_)) => ", on the count of boards".into(),
        (None, None) => String::new(),
    }
}

/// What the favourite has, if it has won fewer boards. `line` is what is expected from `position` on.
pub fn hidden_lead(position: Board, favourite: Mark, percent: u8, line: &[Move]) -> Option<String> {
    let leader = favourite.other();
    let (most, fewest) = (position.boards_won(leader), position.boards_won(favourite));
    if percent < CLEAR_FAVOURITE || most <= fewest || position.outcome().is_some() {
        return None;
    }
    let is_within_reach = |&board: &Square| threatens(position, favourite, board);
    let within_reach: Vec<_> = Square::all().filter(is_within_reach).collect();
    let mut to_come = Vec::new();
    for gain in gains(position, line) {
        if let Prize::Board(board) = gain.prize
            && gain.mark == favourite
        {
            to_come.push(board);
        }
    }
    let needs_one_more = ways_to_win(position, favourite).into_iter().find(|(_, missing)| missing.len() == 1);
    let asset = match needs_one_more {
        Some((_, missing)) => format!("needs only {} for a line", boards(&missing)),
        None if !within_reach.is_empty() => format!("is one mark from winning {}", boards(&within_reach)),
        None if !to_come.is_empty() => format!("is expected to take {}", boards(&to_come)),
        None => "stands better, for no short reason".into(),
    };
    Some(format!("{leader} leads {most} to {fewest} in boards, but {favourite} {asset}."))
}

/// Such as "the top and centre boards".
fn boards(boards: &[Square]) -> String {
    let names: Vec<_> = boards.iter().map(|&board| board_name(board)).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("the {} and {last} boards", others.join(", ")),
        _ => format!("the {} board", names.concat()),
    }
}
