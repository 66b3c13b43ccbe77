//! Answers the questions that come before a game, by a few English words.

const MOVE_WORDS: &str =
    "move number position square cell spot row column col place coordinates slot box location turn";
const NOT_MOVE_WORDS: &str = "first size name symbol players rounds many level difficulty";

/// From the best choice of a menu to the worst: the strongest level, the computer, any game at all.
const WANTED: [&str; 4] = [
    "unbeatable impossible minimax expert",
    "hard",
    "computer ai cpu bot machine single singleplayer pc",
    "play start new y yes",
];

/// One of the answers that a question offers, such as 2 in "2. Against the computer".
struct MenuOffer {
    answer: String,
    label: String,
}

/// What to type, if `printed` ends in a question and not in the prompt for a move. Where it asks who
/// starts or for a mark, `other_side` picks the second answer.
pub fn answer(printed: &str, other_side: bool) -> Option<String> {
    // The shell's complaint about a Windows command, "sh: 1: cls: not found", is no menu.
    let is_prose = |line: &&str| line.contains(char::is_alphabetic) && !line.starts_with("sh: ");
    let lines: Vec<&str> = printed.lines().filter(is_prose).collect();
    let question = *lines.last()?;
    if ["press enter to", "hit enter to", "any key"].iter().any(|phrase| question.to_lowercase().contains(phrase)) {
        return Some(String::new());
    }
    if has_any(question, "where") || (has_any(question, MOVE_WORDS) && !has_any(question, NOT_MOVE_WORDS)) {
        return None;
    }
    if has_any(question, "name") {
        return Some("Arcade".into());
    }
    let mut offers = alternatives(question);
    if offers.is_empty() || menu(question).len() > 1 {
        offers = lines.iter().flat_map(|line| menu(line)).collect();
    }
    if let ([], [.., above, _]) = (&offers[..], &lines[..]) {
        offers = alternatives(above);
    }
    let [first, second, ..] = &offers[..] else {
        let starter = if other_side { "2" } else { "1" };
        let usual = [("size difficulty level", "3"), ("many rounds players", "1"), ("who", starter)];
        return usual.into_iter().find(|(words, _)| has_any(question, words)).map(|(_, answer)| answer.into());
    };
    let has_marks = has_any(&first.label, "x o") && has_any(&second.label, "x o");
    // Two offers, the heading above them and the prompt below.
    let is_about_sides = has_marks || lines.iter().rev().take(4).any(|line| has_any(line, "first starts who"));
    let chosen = if is_about_sides && offers.len() == 2 {
        if other_side { second } else { first }
    } else {
        let is_wanted = |words| offers.iter().find(|offer| has_any(&offer.label, words));
        WANTED.into_iter().find_map(is_wanted).unwrap_or(first)
    };
    Some(chosen.answer.clone())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether `text` has any word of `list`, in either case.
pub fn has_any(text: &str, list: &str) -> bool {
    words(text).any(|word| words(list).any(|listed| listed.eq_ignore_ascii_case(word)))
}

/// The offers of "(y/n)", "X or O" and "easy, medium, hard", spelled as the question spells them.
fn alternatives(question: &str) -> Vec<MenuOffer> {
    let slashed = question.split([' ', '(', '[', '?']).find(|part| part.contains('/') && words(part).count() > 1);
    let known = |list| {
        let found: Vec<&str> = words(question).filter(|word| has_any(word, list)).collect();
        found.iter().any(|word| !word.eq_ignore_ascii_case(found[0])).then_some(found)
    };
    let mut found = match slashed {
        Some(part) => words(part).collect(),
        None => ["y n", "yes no", "x o", "easy hard impossible"].into_iter().find_map(known).unwrap_or_default(),
    };
    found.dedup();
    found.retain(|word| word.parse::<u8>().is_err());
    found.into_iter().map(|word| MenuOffer { answer: word.into(), label: word.into() }).collect()
}

/// The offers of "1. Easy  2. Hard" and of "E for easy, H for hard".
fn menu(line: &str) -> Vec<MenuOffer> {
    let words: Vec<&str> = words(line).collect();
    let mut offers: Vec<MenuOffer> = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let is_key = word.len() == 1 && (word.parse::<u8>().is_ok() || words.get(index + 1) == Some(&"for"));
        if is_key {
            offers.push(MenuOffer { answer: (*word).into(), label: String::new() });
        } else if let Some(offer) = offers.last_mut() {
            offer.label += &format!("{word} ");
        }
    }
    offers.retain(|offer| !matches!(offer.label.trim(), "" | "to" | "and" | "or"));
    offers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_about_sides_has_an_answer_for_each() {
        let questions = [
            ("Will you go first? (y/n) ", ["y", "n"]),
            ("Will you go first?(y/n) ", ["y", "n"]),
            ("Your mark[X/O]: ", ["X", "O"]),
            ("Who will start: player 1 or player 2\n", ["1", "2"]),
        ];
        for (question, answers) in questions {
            assert_eq!([false, true].map(|other_side| answer(question, other_side).unwrap()), answers, "{question}");
        }
    }
}
