use std::fs;

use crate::home::{Home, Ran, has};

#[test]
fn config_prints_the_paths_and_where_each_setting_comes_from() {
    let home = Home::new();
    home.write("data/choices.toml", "theme = \"neon\"\nspeed = \"fast\"\nplayer = \"Bo\"");
    home.write("config.toml", "\u{feff}player = \"Cy\"\r\n\r\n[tictactoe]\r\nopponent = \" Easy \"\r\n");
    let mut command = home.command("config --player Ann");
    command.env("NO_COLOR", "1");
    insta::assert_snapshot!(Ran::of(command, "").out.replace('\\', "/"));
}

#[test]
fn init_writes_the_example_and_never_overwrites() {
    let home = Home::new();
    home.write("config.toml", "ascii = true");
    home.refuses("config --init", 1, "already exists");
    assert_eq!(home.read("config.toml"), "ascii = true");

    fs::remove_file(home.path("config.toml")).unwrap();
    home.refuses("config", 2, "config.toml");
    has(&home.output("config --init", ""), &["Wrote config.toml"]);
    assert_eq!(home.read("config.toml"), include_str!("../../config.example.toml"));
}

#[test]
fn a_bad_config_exits_2_on_every_command() {
    let home = Home::new();
    home.write("config.toml", "\n[tictactoe]\nopponent = \"brutal\"");
    for line in ["tictactoe", "knight", "not-my-number", "scores", "config"] {
        home.refuses(line, 2, "config.toml, line 3: tictactoe.opponent cannot be `brutal`; allowed: easy, medium");
    }
    home.write("config.toml", b"player = 'Zo\xeb'");
    home.refuses("config", 2, "not UTF-8");
    let as_powershell_saves: Vec<u8> = "\u{feff}player = 'Zoë'".encode_utf16().flat_map(u16::to_le_bytes).collect();
    home.write("config.toml", as_powershell_saves);
    has(&home.output("config", ""), &["Zoë"]);
    home.write("config.toml", "#".repeat(1_000_000));
    has(&home.output("config", ""), &["theme = \"default\""]);
    home.write("config.toml", "#".repeat(1_000_001));
    home.refuses("config", 2, "1 MB at most");
}

#[test]
fn help_completions_and_the_man_page_know_the_same_flags() {
    let home = Home::new();
    has(&home.output("knight --help", ""), &["warnsdorff, perfect", "--closed", "Examples:"]);
    for shell in ["bash", "zsh", "fish", "powershell"] {
        has(&home.output(&format!("completions {shell}"), ""), &["not-my-number", "best-of"]);
    }
    has(&home.output("man", ""), &[".TH ", r"\-\-data\-dir", "arcade knight", r"\-\-closed", "Examples:"]);
}

#[test]
fn the_man_page_has_the_usual_sections() {
    has(&Home::new().output("man", ""), &[".SH DESCRIPTION", ".SH FILES", ".SH ENVIRONMENT", ".SH \"EXIT STATUS\""]);
}

#[test]
fn the_man_page_has_the_flags_of_each_check() {
    let page = Home::new().output("man", "");
    has(&page, &["arcade check ultimate", r"\-\-games", r"\-\-against", "arcade check knight"]);
    assert!(!page.contains("arcade check help"));
}

#[test]
fn a_shell_offers_folders_for_a_folder_and_no_files_for_a_size() {
    let script = Home::new().output("completions zsh", "");
    let ends_of = |flag: &str| -> Vec<&str> {
        script.lines().filter(|line| line.starts_with(flag)).map(|line| line.rsplit(':').next().unwrap()).collect()
    };
    for (flag, action) in [("'--board=", "' \\"), ("'--data-dir=", "_files -/' \\")] {
        let ends = ends_of(flag);
        assert!(!ends.is_empty() && ends.iter().all(|&end| end == action), "{flag} {ends:?}");
    }
}
