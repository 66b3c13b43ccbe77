//! A review in plain text, and its second tries.

use arcade::tictactoe::Square;

use super::Sketch;
use crate::cli::plain::console::{Console, Stop};
use crate::play::Duel;
use crate::play::tictactoe::{Review, TicTacToe};
use crate::words::tictactoe as words;

pub fn of<P: Sketch>(duel: &Duel<TicTacToe<P>>) -> Review<P> {
    let mut review = Review::new(duel.clone());
    while let Some(position) = review.unanalysed().first() {
        review.add(position.analyse_now());
    }
    review
}

pub fn lines<P: Sketch>(review: &Review<P>) -> Vec<String> {
    let steps = (0..review.moves()).filter_map(|index| review.step(index));
    if P::IS_SOLVED {
        return steps.map(|(analysis, made)| words::judgement(analysis, made, Square::number)).collect();
    }
    let (name, mark) = (review.duel.player(review.pupil).name(), review.mark());
    let mut lines = vec![format!("The chances are {name}'s, as {mark}, with a draw as half a win.")];
    if let Some((percent, count)) = words::accuracy(review) {
        lines.push(format!("Accuracy {percent}: {count}"));
    }
    for index in review.lessons() {
        lines.push(format!("Costly move {}", entry(review, index)));
    }
    lines.push("Every move:".into());
    lines.extend((0..review.moves()).map(|index| entry(review, index)));
    if !review.lessons().is_empty() {
        lines.push("Type try to look for better moves than the costly ones.".into());
    }
    lines
}

/// Such as "15, by X (49% to 32%): Square 4 sends O…".
fn entry<P: Sketch>(review: &Review<P>, index: usize) -> String {
    let (analysis, made) = review.step(index).expect("all is analysed");
    let chances = words::swing(review, index, "to").unwrap_or_default();
    let judgement = words::judgement(analysis, made, Square::number);
    format!("{}, by {} ({chances}): {judgement}", index + 1, analysis.position.turn())
}

pub fn try_again<P: Sketch>(console: &Console, review: &Review<P>) -> Result<(), Stop> {
    let lessons = review.lessons();
    if lessons.is_empty() {
        console.say("There was no mistake to try again.")?;
    }
    for (analysis, made) in lessons.into_iter().filter_map(|index| review.step(index)) {
        let position = &analysis.position;
        console.say(format!("\n{}\n", position.sketch()))?;
        console.say(format!("{} was a mistake.", words::played(position, made.chosen, Square::number)))?;
        loop {
            let answer = console.ask("Find a better move, or type next: ")?;
            if answer == "next" || answer == "n" {
                console.say(words::judgement(analysis, made, Square::number))?;
                break;
            }
            match position.read_move(&answer).and_then(|tried| position.after(tried).map(|_| tried)) {
                Err(refusal) => console.say(refusal)?,
                Ok(tried) => {
                    let tried = analysis.of(tried).expect("every legal move is appraised");
                    console.say(words::retried(analysis, tried, Square::number))?;
                    if !analysis.is_mistake(tried) {
                        break;
                    }
                    if P::IS_SOLVED {
                        let line = words::line(position.turn(), &tried.line, Square::number);
                        console.say(format!("{}: {line}", words::line_title(tried)))?;
                    }
                }
            }
        }
    }
    Ok(())
}
