//! Lists the answers that a question offers. A few English words put them in order, and trying
//! them does the rest.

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

/// The first so many of [`WANTED`] name a level.
const LEVEL_RANKS: usize = 2;

/// What is tried where nothing is offered, or nothing that is offered works.
const GUESSES: [&[&str]; 4] = [&["1", "2"], &["3"], &["y", "n"], &["X", "O"]];

/// Where both of the first guesses work, the number may be a level or a depth, so these are tried too.
pub const HIGH_GUESSES: [&str; 2] = ["9", "3"];

const MAX_OFFERS: usize = 6;

/// What a program has just asked.
pub struct Question {
    /// Whether to try moves before answers.
    pub may_be_move: bool,
    /// Whether it asks who starts, or for a mark.
    pub is_about_sides: bool,
    pub has_menu: bool,
    /// Whether the first set is the hardest level alone, and the second the other levels.
    pub names_hardest: bool,
    /// Sets of answers, the likeliest first. Each answer of a set may lead to another game.
    pub offered: Vec<Vec<String>>,
}

/// One of the answers that a question offers, such as 2 in "2. Against the computer".
#[derive(Clone)]
struct Offer {
    answer: String,
    label: String,
}

impl Question {
    pub fn of(printed: &str) -> Self {
        let lines: Vec<&str> = printed.lines().filter(|line| line.contains(char::is_alphabetic)).collect();
        let question = lines.last().copied().unwrap_or_default();
        let only = |answer: &str| Self {
            may_be_move: false,
            is_about_sides: false,
            has_menu: false,
            names_hardest: false,
            offered: vec![vec![answer.into()]],
        };
        let lower_case = question.to_lowercase();
        if ["press enter to", "hit enter to", "any key"].iter().any(|phrase| lower_case.contains(phrase)) {
            return only("");
        }
        let asks_move =
            has_any(question, "where") || (has_any(question, MOVE_WORDS) && !has_any(question, NOT_MOVE_WORDS));
        if has_any(question, "name") && !asks_move {
            return only("Arcade");
        }

        let keys = without_repeats(lines.iter().flat_map(|line| menu(line)).collect());
        let mut spelled = alternatives(question);
        if let ([], [.., above, _]) = (&spelled[..], &lines[..]) {
            spelled = alternatives(above);
        }
        let is_labelled = |offer: &&Offer| !matches!(offer.label.trim(), "" | "to" | "and" | "or");
        let has_menu = keys.iter().filter(is_labelled).count() > 1 || spelled.len() > 1;
        let offers_marks = |offers: &[Offer]| offers.iter().filter(|offer| has_any(&offer.label, "x o")).count() > 1;
        // The offers, the heading above them and the prompt below.
        let asks_who = lines.iter().rev().take(4).any(|line| has_any(line, "first starts who"));
        let is_about_sides = asks_who || offers_marks(&keys) || offers_marks(&spelled);
        let usual = [("size", "3"), ("many rounds players", "1")];
        let usual = usual.into_iter().find(|(words, _)| has_any(question, words)).map(|(_, answer)| answer.to_owned());

        let other_case = spelled.iter().map(|offer| Offer { answer: other_case(&offer.answer), ..offer.clone() });
        let other_case = other_case.collect();
        let sets = match alternatives(question).is_empty() || menu(question).len() > 1 {
            true => [keys, spelled, other_case],
            false => [spelled, other_case, keys],
        };
        let names_hardest = sets.iter().find(|set| !set.is_empty()).is_some_and(|set| in_order(set.clone()).len() > 1);
        let mut offered: Vec<Vec<String>> = sets.into_iter().flat_map(in_order).collect();
        if let Some(answer) = usual.clone().filter(|_| !has_menu && !is_about_sides) {
            offered.insert(0, vec![answer]);
        }
        let may_be_move = asks_move || !(has_menu || usual.is_some() || has_any(question, "who difficulty level"));
        Self { may_be_move, is_about_sides, has_menu, names_hardest, offered }
    }

    pub fn guesses() -> impl Iterator<Item = Vec<String>> {
        GUESSES.iter().map(|set| set.iter().map(|&answer| answer.to_owned()).collect())
    }
}

/// The most wanted first. A hardest level at the end of its list is a set by itself; anywhere else,
/// the label may belong to its neighbour, or a harder level may have a name that is not known here.
fn in_order(mut offers: Vec<Offer>) -> Vec<Vec<String>> {
    let rank = |offer: &Offer| WANTED.iter().position(|words| has_any(&offer.label, words)).unwrap_or(WANTED.len());
    let best = offers.iter().map(rank).min();
    let hardest = offers.pop_if(|last| rank(last) < LEVEL_RANKS && Some(rank(last)) == best);
    offers.sort_by_key(rank);
    offers.truncate(MAX_OFFERS);
    let sets = [Vec::from_iter(hardest), offers].into_iter().filter(|set| !set.is_empty());
    sets.map(|set| set.into_iter().map(|offer| offer.answer).collect()).collect()
}

/// Numbered rules may come before a menu, so the last label of each answer counts.
fn without_repeats(offers: Vec<Offer>) -> Vec<Offer> {
    let mut kept: Vec<Offer> = Vec::new();
    for offer in offers {
        match kept.iter_mut().find(|known| known.answer == offer.answer) {
            Some(known) => known.label += &offer.label,
            None => kept.push(offer),
        }
    }
    kept
}

fn other_case(word: &str) -> String {
    if word.contains(char::is_uppercase) { word.to_lowercase() } else { word.to_uppercase() }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether `text` has any word of `list`, in either case.
pub fn has_any(text: &str, list: &str) -> bool {
    words(text).any(|word| words(list).any(|listed| listed.eq_ignore_ascii_case(word)))
}

/// The offers of "(y/n)", "X or O", "(red, green, blue)" and "easy, medium, hard", spelled as the question spells them.
fn alternatives(question: &str) -> Vec<Offer> {
    let joined = question.replace(" / ", "/");
    let slashed = joined.split([' ', '(', '[', '?']).find(|part| part.contains('/') && words(part).count() > 1);
    let mut bracketed = question.split(['(', ')']).skip(1).step_by(2);
    let list =
        bracketed.find(|part| part.split(',').count() > 2 && part.split(',').all(|item| words(item).count() <= 2));
    let known = |list| {
        let found: Vec<&str> = words(question).filter(|word| has_any(word, list)).collect();
        found.iter().any(|word| !word.eq_ignore_ascii_case(found[0])).then_some(found)
    };
    let mut found = match (slashed, list) {
        (Some(part), _) => words(part).collect(),
        (None, Some(list)) => list.split(',').filter_map(|item| words(item).last()).collect(),
        (None, None) => {
            ["y n", "yes no", "x o", "easy hard impossible"].into_iter().find_map(known).unwrap_or_default()
        }
    };
    found.retain(|word| word.parse::<u8>().is_err());
    without_repeats(found.into_iter().map(|word| Offer { answer: word.into(), label: format!("{word} ") }).collect())
}

/// The offers of "1. Easy  2. Hard", of "E for easy, H for hard" and of "(E)asy or [H]ard".
fn menu(line: &str) -> Vec<Offer> {
    let words: Vec<&str> = words(line).collect();
    let mut offers: Vec<Offer> = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let is_set_off =
            [format!("({word})"), format!("[{word}]"), format!("'{word}'")].iter().any(|key| line.contains(key));
        let heads_line =
            index == 0 && line.trim_start().strip_prefix(word).is_some_and(|rest| rest.starts_with([')', '.']));
        let is_letter_key = word.len() == 1 && (is_set_off || heads_line || words.get(index + 1) == Some(&"for"));
        if is_letter_key || word.parse::<u8>().is_ok_and(|number| number <= 10) {
            offers.push(Offer { answer: (*word).into(), label: String::new() });
        } else if let Some(offer) = offers.last_mut() {
            offer.label += &format!("{word} ");
        }
    }
    offers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_set_of_answers_holds_every_one_that_may_matter() {
        let questions: [(&str, &[&str]); 13] = [
            ("Farbe (rot, gelb, oder blau)? ", &["rot", "gelb", "blau"]),
            ("Will you go first? (y/n) ", &["y", "n"]),
            ("Will you go first?(y/n) ", &["y", "n"]),
            ("Your mark[X/O]: ", &["X", "O"]),
            ("X(1) or O(2)? ", &["1", "2"]),
            ("Who will start: player 1 or player 2\n", &["1", "2"]),
            ("computer(1) or you(2) first? ", &["1", "2"]),
            ("Wer beginnt? [M]ensch, [R]echner: ", &["M", "R"]),
            ("1. Easy\n2. Hard\nChoice: ", &["2"]),
            ("1. Easy\n2. Hard\n3. Brutal\nChoice: ", &["2", "1", "3"]),
            ("easy: 1, hard: 2\n", &["1", "2"]),
            ("Difficulty (1-5): ", &["1", "5"]),
            ("How many players (1/2)? ", &["1"]),
        ];
        for (question, answers) in questions {
            assert_eq!(Question::of(question).offered[0], answers, "{question}");
        }
    }
}
