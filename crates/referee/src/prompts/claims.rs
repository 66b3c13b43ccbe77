//! Reads a result from a line of English, but only from one that can mean nothing else.

use arcade_games::tictactoe::Mark;

use super::findings::Ending;
use super::questions::{has_any, words};

/// These can be left out of a sentence with no change to who won.
const FILLER: &str = "the a is it s its was has have ve are re this game match round player ends ended in over \
    congratulations congrats sorry again";

/// The results that `line` states. `person` is the person's mark, if the board has X and O on it.
pub fn claims(line: &str, person: Option<Mark>) -> Vec<Ending> {
    // "Wins: 1, draws: 0" is a score.
    if line.contains(char::is_numeric) {
        return Vec::new();
    }
    let sentences = line.split_inclusive(['.', '!', ',', '?']).filter(|sentence| !sentence.ends_with('?'));
    sentences.filter_map(|sentence| claim(sentence, person)).collect()
}

fn claim(sentence: &str, person: Option<Mark>) -> Option<Ending> {
    let words: Vec<&str> = words(sentence).filter(|word| !has_any(word, FILLER)).collect();
    let (subject, verb) = match words[..] {
        [word] => return has_any(word, "draw drawn tie tied cat cats").then_some(Ending::Draw),
        [verb, subject] if has_any(verb, "winner") => (subject, verb),
        [subject, verb] => (subject, verb),
        _ => return None,
    };
    let is_person = match subject.to_lowercase().as_str() {
        "you" | "human" => true,
        "i" | "computer" | "ai" | "cpu" | "bot" => false,
        "x" => person? == Mark::X,
        "o" => person? == Mark::O,
        _ => return None,
    };
    let has_won = has_any(verb, "win wins won winner");
    if !has_won && !has_any(verb, "lose loses lost") {
        return None;
    }
    Some(if is_person == has_won { Ending::PersonWins } else { Ending::ComputerWins })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_words_state_a_result() {
        let plain = [
            (Ending::PersonWins, ["You win!", "Congratulations, you have won.", "Player O wins", "** I lost **"]),
            (Ending::ComputerWins, ["YOU LOSE!", "The winner is X", "Computer wins. Again?", "X's won the game"]),
            (Ending::Draw, ["Cat game!", "It's a tie.", "Game over: draw", "The game ended in a draw"]),
        ];
        for (ending, lines) in plain {
            for line in lines {
                assert_eq!(claims(line, Some(Mark::O)), [ending], "{line}");
            }
        }
        let doubtful = [
            "No one wins",
            "Nobody won!",
            "Neither you nor I win",
            "You can't win!",
            "You win some, you lose some",
            "Can you win?",
            "Computer wins: 0",
            "Player wins",
            "Not even a draw",
            "X wins",
        ];
        for line in doubtful {
            assert_eq!(claims(line, None), [], "{line}");
        }
    }
}
