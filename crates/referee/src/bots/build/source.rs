//! What one source file offers and what it asks for, as far as its words show.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::bots::files::has_extension;

/// In a file's path, these say that it is not the program itself.
const ASIDE_WORDS: [&str; 7] = ["test", "tests", "old", "copy", "backup", "setup", "init"];
const TEST_LIBRARIES: [&str; 3] = ["unittest", "pytest", "junit"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    /// Of C or C++.
    Header,
    Java,
    Python,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let languages: [(Self, &[&str]); 5] = [
            (Self::C, &["c"]),
            (Self::Cpp, &["cpp", "cc", "cxx"]),
            (Self::Header, &["h", "hpp", "hh", "hxx"]),
            (Self::Java, &["java"]),
            (Self::Python, &["py"]),
        ];
        let (language, _) = languages.into_iter().find(|(_, extensions)| has_extension(path, extensions))?;
        Some(language)
    }

    /// Whether a program could begin in a file of this name.
    pub fn is_program(path: &Path) -> bool {
        Self::of(path).is_some_and(|language| language != Self::Header)
    }

    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Header)
    }
}

pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    /// Its words and signs. Comments are gone, and each quoted text is one `"`.
    pub tokens: Vec<String>,
    /// Functions in C and C++, classes in Java, and modules in Python.
    pub defines: HashSet<String>,
    pub uses: HashSet<String>,
    pub is_start: bool,
    /// It is a test or an earlier copy, and is taken only if nothing else will do.
    pub is_aside: bool,
}

impl Source {
    pub fn new(path: PathBuf, language: Language, text: String) -> Self {
        let code = without_comments(&text, language);
        let tokens = tokens(&code);
        let is_aside = has_aside_name(&path) || tokens.iter().any(|token| TEST_LIBRARIES.contains(&token.as_str()));
        let (defines, uses) = Default::default();
        let mut source = Self { path, language, text, tokens, defines, uses, is_start: false, is_aside };
        match language {
            Language::Java => source.read_java(),
            Language::Python => source.read_python(&code),
            _ => source.read_native(),
        }
        source
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether its code has these tokens in a row.
    pub fn has(&self, phrase: &[&str]) -> bool {
        self.tokens.windows(phrase.len()).any(|window| window == phrase)
    }

    /// The names after each `#include`.
    pub fn includes(&self) -> Vec<&str> {
        let lines = self.text.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
        let included = lines.filter_map(|line| line.trim_start().strip_prefix("include"));
        included.filter_map(|line| line.split(['"', '<', '>']).nth(1)).collect()
    }

    fn read_native(&mut self) {
        // The word before each bracket that is still open.
        let mut callers = Vec::new();
        for (index, token) in self.tokens.iter().enumerate().skip(1) {
            if token == "(" {
                callers.push(&self.tokens[index - 1]);
            } else if token == ")"
                && let Some(name) = callers.pop().filter(|name| is_word(name))
            {
                // Words such as `const` or `-> int` may come before a function's body.
                let next =
                    self.tokens[index + 1..].iter().find(|next| !is_word(next) && !["-", ">"].contains(&&***next));
                let names = if next.is_some_and(|next| next == "{") { &mut self.defines } else { &mut self.uses };
                names.insert(name.clone());
            }
        }
        for keyword in ["if", "for", "while", "switch", "catch"] {
            self.defines.remove(keyword);
        }
        self.is_start = self.language != Language::Header && self.defines.contains("main");
    }

    fn read_java(&mut self) {
        self.defines = self.java_classes().into_iter().map(|class| class.name).collect();
        self.uses = self.tokens.iter().cloned().collect();
        self.is_start = self.has(&["void", "main", "("]);
    }

    /// Those that are inside no other.
    pub fn java_classes(&self) -> Vec<JavaClass> {
        let mut classes: Vec<JavaClass> = Vec::new();
        let mut depth = 0;
        let mut is_public = false;
        for pair in self.tokens.windows(2) {
            match (pair[0].as_str(), pair[1].as_str()) {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                ("public", _) if depth == 0 => is_public = true,
                ("class" | "interface" | "enum" | "record", name) if depth == 0 => {
                    classes.push(JavaClass { name: name.into(), is_public, has_main: false });
                    is_public = false;
                }
                ("void", "main") if depth > 0 => {
                    if let Some(class) = classes.last_mut() {
                        class.has_main = true;
                    }
                }
                _ => {}
            }
        }
        classes
    }

    /// The parts of its name, such as `game` and `ai`.
    pub fn java_package(&self) -> Vec<&str> {
        let Some(("package", rest)) = self.tokens.split_first().map(|(first, rest)| (first.as_str(), rest)) else {
            return Vec::new();
        };
        rest.iter().take_while(|token| *token != ";").step_by(2).map(String::as_str).collect()
    }

    fn read_python(&mut self, code: &str) {
        let package = self.path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        self.defines = [self.stem(), format!("{package}.{}", self.stem())].into();
        for line in code.lines() {
            let words: Vec<&str> =
                line.split([' ', '\t', ',', ';', '(', ')']).filter(|word| !word.is_empty()).collect();
            let last_part = |module: &str| module.rsplit('.').next().unwrap_or_default().to_owned();
            match &words[..] {
                ["import", modules @ ..] | ["from", ".", "import", modules @ ..] => {
                    self.uses.extend(modules.iter().map(|module| last_part(module)));
                }
                ["from", module, "import", names @ ..] => {
                    self.uses.insert(last_part(module));
                    self.uses.extend(names.iter().map(|name| format!("{}.{name}", last_part(module))));
                }
                ["def" | "class" | "from", ..] => {}
                // A script does something: outside any function, it has a call or begins a block.
                _ => {
                    self.is_start |= line.starts_with(is_in_word) && (line.contains('(') || line.trim().ends_with(':'))
                }
            }
        }
    }
}

pub struct JavaClass {
    pub name: String,
    pub is_public: bool,
    pub has_main: bool,
}

fn has_aside_name(path: &Path) -> bool {
    let path = path.to_string_lossy().replace("Test", " test").replace("Old", " old").to_lowercase();
    path.split(|character: char| !character.is_alphabetic()).any(|word| ASIDE_WORDS.contains(&word))
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$' | char::REPLACEMENT_CHARACTER)
}

pub fn is_word(text: &str) -> bool {
    text.chars().all(is_in_word)
}

fn tokens(code: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let word_length = rest.find(|character| !is_in_word(character)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word_length.max(first.len_utf8()));
        tokens.push(token.to_owned());
        rest = after.trim_start();
    }
    tokens
}

fn without_comments(text: &str, language: Language) -> String {
    let openings: &[&str] = match language {
        Language::Python => &["#", "\"\"\"", "'''", "\"", "'"],
        Language::Java => &["//", "/*", "\"\"\"", "\"", "'"],
        _ => &["//", "/*", "\"", "'"],
    };
    let mut code = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (kept, after) = match openings.iter().find_map(|&opening| Some((opening, rest.strip_prefix(opening)?))) {
            Some(("#" | "//", comment)) => ('\n', comment.split_once('\n').unwrap_or_default().1),
            Some(("/*", comment)) => (' ', comment.split_once("*/").unwrap_or_default().1),
            Some((quote, quoted)) => ('"', after_quoted(quoted, quote)),
            None => (first, &rest[first.len_utf8()..]),
        };
        code.push(kept);
        rest = after;
    }
    code
}

/// A single quote that is never closed, as in 1'000, spoils only its own line.
fn after_quoted<'a>(text: &'a str, quote: &str) -> &'a str {
    let mut characters = text.char_indices();
    while let Some((index, character)) = characters.next() {
        if let Some(after) = text[index..].strip_prefix(quote) {
            return after;
        } else if character == '\n' && quote.len() == 1 {
            return &text[index..];
        } else if character == '\\' {
            characters.next();
        }
    }
    ""
}
