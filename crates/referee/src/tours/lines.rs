//! Groups tokens into lines. A list in brackets is one line, however it was wrapped.

use super::scanner::Tokens;
use super::token::TextToken;
use super::unreadable::Unreadable;

/// The longest label before a bracketed row, as in `Row 3:`.
const LABEL_TOKENS: usize = 4;

/// Room for a tour of 2000×2000 as one list with commas.
const MAX_TOKENS: usize = 1 << 23;

/// Calls `read` with the number and the tokens of each line, until it gives a reason to stop.
pub fn for_each_line(
    text: &str,
    mut read: impl FnMut(usize, &[TextToken]) -> Result<(), Unreadable>,
) -> Result<(), Unreadable> {
    let mut tokens = Tokens::new(text);
    let mut line = Vec::new();
    let mut inside = Vec::new();
    let mut number = 1;
    let mut has_bracketed_row = false;
    while line.len() <= MAX_TOKENS {
        match tokens.next() {
            token @ (None | Some(TextToken::NewLine)) => {
                if !(has_bracketed_row && is_label(&line)) {
                    read(number, &line)?;
                }
                if token.is_none() {
                    return Ok(());
                }
                line.clear();
                number = tokens.line_number;
                has_bracketed_row = false;
            }
            Some(TextToken::Open(bracket)) => {
                let Some(after) = innermost(tokens.clone(), bracket, &mut inside) else { continue };
                tokens = after;
                match inside[..] {
                    [] => line.push(TextToken::Empty),
                    [TextToken::Number(first), TextToken::Number(second)] => line.push(TextToken::Pair(first, second)),
                    [_, _, _, ..] if inside.iter().all(|&token| is_cell(token)) => {
                        if !is_label(&line) {
                            read(number, &line)?;
                        }
                        read(number, &inside)?;
                        line.clear();
                        has_bracketed_row = true;
                    }
                    _ => line.extend(&inside),
                }
            }
            Some(TextToken::Close) => {
                // The bracket that closes a list of pairs parts it from the next, as an empty line would.
                let ends_line = tokens.clone().next() == Some(TextToken::NewLine);
                if ends_line && matches!(line.last(), Some(TextToken::Pair(..))) {
                    read(number, &line)?;
                    line.clear();
                }
            }
            Some(token) => line.push(token),
        }
    }
    Err(Unreadable::LongLine { line: number, millions: MAX_TOKENS / 1_000_000 })
}

/// Fills `inside` with what comes before the closing bracket, and returns the tokens after it.
/// Brackets around other brackets, or around prose, are mere punctuation and give `None`.
fn innermost<'a>(mut tokens: Tokens<'a>, bracket: char, inside: &mut Vec<TextToken>) -> Option<Tokens<'a>> {
    inside.clear();
    loop {
        match tokens.next()? {
            TextToken::Close => return Some(tokens),
            TextToken::Open(_) => return None,
            _ if inside.len() > MAX_TOKENS => return None,
            TextToken::Word(_) | TextToken::Name { .. } if bracket != '{' => return None,
            TextToken::Pair(..) if !inside.is_empty() => return None,
            TextToken::Comma | TextToken::Colon | TextToken::NewLine => {}
            token => inside.push(token),
        }
    }
}

fn is_cell(token: TextToken) -> bool {
    matches!(
        token,
        TextToken::Number(_)
            | TextToken::Blank
            | TextToken::Dashes
            | TextToken::Knight
            | TextToken::Letter(b'x' | b'o' | b'k' | b'n' | b's' | b'e')
    )
}

fn is_label(tokens: &[TextToken]) -> bool {
    let is_content =
        |token: &TextToken| matches!(token, TextToken::Word(_) | TextToken::Name { .. } | TextToken::Pair(..));
    tokens.len() <= LABEL_TOKENS && !tokens.iter().any(is_content)
}
