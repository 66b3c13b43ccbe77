//! The manual is true: its commands run, its samples are real, and its links lead somewhere.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use crate::home::{ARCADE, Home};
use crate::pty::Pty;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.chain([root.join("README.md")]).map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks(language: &str) -> Vec<String> {
    let opening = format!("{language}\n");
    let of_page = |(_, text): (PathBuf, String)| -> Vec<String> {
        text.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(&opening)).map(Into::into).collect()
    };
    pages().into_iter().flat_map(of_page).collect()
}

/// Runs `line` as written, in a shell whose home is `home`. The project's examples are there too.
fn shell(home: &Home, line: &str) -> Pty {
    symlink(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples"), home.path("examples")).unwrap();
    let path = format!("{}:/usr/bin:/bin", Path::new(ARCADE).parent().unwrap().display());
    Pty::spawn(home, &["sh", "-c", line], &[("PATH", &path)])
}

/// What was written, less any progress bar, which erases itself.
fn transcript(pty: &Pty) -> String {
    let written = String::from_utf8_lossy(&pty.written).replace("\r\n", "\n");
    written.split_inclusive('\n').map(|line| line.rsplit("\x1b[2K").next().unwrap()).collect()
}

fn is_at_prompt(seen: &str) -> bool {
    let line = seen.rsplit('\n').next().unwrap();
    ["Please enter", "Pick a number", "Play again?", "Who starts?"].iter().any(|prompt| line.starts_with(prompt))
        && (line.ends_with(": ") || line.ends_with("] "))
}

#[test]
fn every_sample_is_the_real_output() {
    let samples = blocks("console");
    assert!(samples.len() >= 10);
    for sample in samples {
        let (line, expected) = sample.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        let home = Home::new();
        let mut pty = shell(&home, line);
        let mut answered = 0;
        pty.until("the end of the sample", |pty| {
            let seen = transcript(pty);
            // At a prompt, the rest of the sample's line is what the player typed.
            if seen.len() > answered && is_at_prompt(&seen) {
                let rest = expected.strip_prefix(&seen).unwrap_or_else(|| panic!("{line} printed:\n{seen}"));
                pty.keys(rest.split_inclusive('\n').next().unwrap());
                answered = seen.len();
            }
            pty.has_exited()
        });
        pty.exit_code();
        assert_eq!(transcript(&pty), expected, "{line}");
    }
}

#[test]
fn every_arcade_command_runs_as_written() {
    let blocks = blocks("sh");
    let is_arcade = |line: &&str| line.starts_with("arcade") || line.contains("| arcade");
    let lines: Vec<_> = blocks.iter().flat_map(|block| block.lines()).filter(is_arcade).collect();
    assert!(lines.len() >= 10);
    for line in lines {
        let home = Home::new();
        let mut pty = shell(&home, line);
        pty.until(line, |pty| {
            pty.has_exited() || pty.screen().contents().contains("? help") || is_at_prompt(&transcript(pty))
        });
        if !pty.has_exited() {
            pty.keys("q\r");
        }
        assert_eq!(pty.exit_code(), 0, "{line}");
    }
}

#[test]
fn every_link_within_the_project_leads_somewhere() {
    for (path, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            assert!(target.exists(), "{link} in {}", path.display());
            if !anchor.is_empty() {
                let page = fs::read_to_string(target).unwrap().to_lowercase().replace(',', "").replace(' ', "-");
                assert!(page.contains(&format!("#-{anchor}\n")), "{link} in {}", path.display());
            }
        }
    }
}
