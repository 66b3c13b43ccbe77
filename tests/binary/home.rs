//! A scratch home for each test, so that none can touch anybody's real scores.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

pub const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

/// Two people play tic-tac-toe, and X wins with 1, 4, 2, 5, 3.
pub const TWO_PEOPLE: &str = "tictactoe --opponent human --first me";
pub const X_WINS: &str = "1\n4\n2\n5\n3\n";

pub struct Home(TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("config.toml", "");
        home
    }

    pub fn with_fixture() -> Self {
        let home = Self::new();
        home.write("data/scores.toml", include_str!("../fixtures/scores-v1.toml"));
        home
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The words of `line`, after the flags that keep arcade inside this home.
    pub fn args(line: &str) -> Vec<&str> {
        ["--config", "config.toml", "--data-dir", "data"].into_iter().chain(line.split_whitespace()).collect()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(ARCADE);
        command.args(Self::args(line)).current_dir(self.folder()).env_remove("NO_COLOR").env("TZ", "UTC");
        command
    }

    pub fn run(&self, line: &str, input: impl Into<Vec<u8>>) -> Ran {
        Ran::of(self.command(line), input)
    }

    /// The output of a run that has to go well.
    #[track_caller]
    pub fn output(&self, line: &str, input: &str) -> String {
        let ran = self.run(line, input);
        assert_eq!((ran.code, &*ran.err), (0, ""), "arcade {line}");
        assert!(!ran.out.contains('\x1b'), "arcade {line}");
        ran.out
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.output(&format!("{line} --format json"), "")).unwrap()
    }

    #[track_caller]
    pub fn x_wins(&self) -> u64 {
        self.json("scores")["tictactoe"]["x_wins"].as_u64().unwrap()
    }

    /// Checks that `line` prints nothing but an error with `phrase` in it.
    #[track_caller]
    pub fn refuses(&self, line: &str, code: i32, phrase: &str) {
        let ran = self.run(line, "");
        assert_eq!((ran.code, &*ran.out), (code, ""), "arcade {line}: {}", ran.err);
        has(&ran.err, &[phrase]);
    }
}

impl Ran {
    pub fn of(mut command: Command, input: impl Into<Vec<u8>>) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.into();
        // The program may print much before it reads, or leave without reading.
        thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }
}

/// Checks that `text` has each phrase, in this order.
#[track_caller]
pub fn has(text: &str, phrases: &[&str]) {
    let mut rest = text;
    for phrase in phrases {
        let Some((_, after)) = rest.split_once(phrase) else { panic!("{phrase:?} is missing from:\n{text}") };
        rest = after;
    }
}

/// Every number in turn, which ends any round of Not My Number: those out of range cost no turn.
pub fn every_number(high: u16) -> String {
    (1..=high).map(|number| format!("{number}\n")).collect()
}
