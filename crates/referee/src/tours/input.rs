//! Reads a file of tours, within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::unreadable::Unreadable;
use crate::bots::Language;

const MAX_MEGABYTES: u64 = 64;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

/// Source shows itself this early, and a tour may have a million lines.
const OPENING_LINES: usize = 10_000;

const SOURCE_LINES: [&str; 4] = ["#include", "import ", "def ", "public static void main"];

/// The bytes of a file, or of standard input for `-`.
pub fn load(path: &Path) -> Result<Vec<u8>, Unreadable> {
    let too_large = Unreadable::TooLarge { megabytes: MAX_MEGABYTES };
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else if path.metadata()?.len() > MAX_BYTES {
        return Err(too_large);
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large);
    }
    Ok(bytes)
}

/// Source has tables of offsets and boards in its comments, which could pass for tours.
pub fn is_source(path: &Path, text: &str) -> bool {
    let begins_code = |line: &str| SOURCE_LINES.iter().any(|start| line.trim_start().starts_with(start));
    Language::of(path).is_some() || text.lines().take(OPENING_LINES).any(begins_code)
}
