//! `arcade check` on programs. These tests use `sh`, and the `cc` that Rust itself links with.

mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod prompts;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::home::{Home, Ran, has};

/// A busy test machine must not cause a time-out.
pub const PATIENT: &str = "--timeout 60";

/// Wins, else blocks, else takes the centre, a corner or an edge.
const USUAL_STUDENT: &str = r#"
#include <stdio.h>
int main(void) {
    char s[10], mark;
    const char *lines = "012345678036147258048246";
    scanf("%9s %c", s, &mark);
    for (int turn = 0; turn < 2; turn++, mark ^= 'X' ^ 'O')
        for (int l = 0; l < 24; l += 3)
            for (int i = 0; i < 3; i++)
                if (s[lines[l + i] - '0'] == '.' && s[lines[l + (i + 1) % 3] - '0'] == mark
                    && s[lines[l + (i + 2) % 3] - '0'] == mark)
                    return printf("%d\n", lines[l + i] - '0' + 1);
    for (const char *square = "513792468";; square++)
        if (s[*square - '1'] == '.')
            return printf("%c\n", *square);
}"#;

fn starter(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/bots").join(name)).unwrap()
}

fn compile(home: &Home, name: &str, source: &str) {
    home.write("source.c", source);
    let built = Command::new("cc").args(["-O1", "-o", name, "source.c"]).current_dir(home.folder()).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
}

/// A C program that reads an interval and prints `pick`.
fn picker(home: &Home, name: &str, pick: &str) {
    let main = format!(r#"int low, high; scanf("%d %d", &low, &high); printf("%d\n", {pick});"#);
    compile(home, name, &format!("#include <stdio.h>\n#include <time.h>\nint main(void) {{ {main} }}"));
}

/// Python's own path, since a version manager's wrapper can take longer than the program.
fn python() -> String {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    shell_words::join([String::from_utf8(found.stdout).unwrap().trim(), "-S"])
}

pub fn check(home: &Home, line: &str, more: &[&str]) -> Ran {
    let mut command = home.command(&format!("check {line}"));
    command.args(more);
    Ran::of(command, "")
}

pub fn entries(home: &Home, line: &str, more: &[&str]) -> Value {
    serde_json::from_str(&check(home, &format!("{line} {PATIENT} --format json"), more).out).unwrap()
}

#[test]
fn the_tic_tac_toe_starters_get_the_verdicts_that_they_claim() {
    let home = Home::new();
    for name in ["tictactoe", "first_free"] {
        compile(&home, name, &starter(&format!("{name}.c")));
    }
    let ran = check(&home, &format!("tictactoe tictactoe {PATIENT}"), &[]);
    assert_eq!(ran.code, 0);
    has(&ran.out, &["tictactoe: pass, never loses", "Each position was asked once", "Missed wins: 0"]);

    let found = entries(&home, "tictactoe tictactoe first_free", &[]);
    let perfect = json!({
        "program": "tictactoe", "verdict": "pass", "error": null,
        "losing_games": 0, "missed_wins": 0, "shortest_loss": null, "sampled": false,
        "method": "line", "games": 782, "findings": [], "sides": ["person", "computer"], "student": "tictactoe",
    });
    assert_eq!(found[0], perfect);
    assert_eq!(found[1]["losing_games"], 58 + 429);
    assert_eq!(found[1]["shortest_loss"], json!([1, 2, 4, 3, 7]));
}

#[test]
fn a_program_is_not_blamed_for_meeting_its_own_copies() {
    let home = Home::new();
    let through_a_file = r#"
        char line[99];
        fgets(line, sizeof line, stdin);
        FILE *file = fopen("board.txt", "w");
        fputs(line, file);
        fclose(file);
        freopen("board.txt", "r", stdin);"#;
    let main = "int main(void) {";
    let source = starter("tictactoe.c");
    assert!(source.contains(main));
    compile(&home, "bot", &source.replace(main, &format!("{main}{through_a_file}")));
    has(&check(&home, &format!("tictactoe bot {PATIENT}"), &[]).out, &["bot: pass, never loses"]);

    // Beside a copy, this one gives a legal answer, but not its own.
    home.write("shy.sh", "read low high; mkdir busy 2>&- && echo $low && exec rmdir busy; echo $high");
    home.write("low.sh", "read low high; echo $low");
    let found = entries(&home, "not-my-number shy.sh low.sh --with sh --range 12", &[]);
    assert_eq!((&found[0]["against"], &found[0]["sampled"]), (&found[1]["against"], &json!(false)));
}

#[test]
fn a_program_whose_first_run_is_slow_is_asked_again() {
    let home = Home::new();
    home.write("bot.sh", "read low high; [ -e warm ] || { sleep 2.5; touch warm; }; echo $low");
    has(&check(&home, "not-my-number bot.sh --with sh --range 3", &[]).out, &["bot.sh: pass"]);
}

#[test]
fn the_usual_students_player_is_shown_how_it_loses() {
    let home = Home::new();
    compile(&home, "usual", USUAL_STUDENT);
    let ran = check(&home, &format!("tictactoe ./usual {PATIENT}"), &[]);
    assert_eq!(ran.code, 1);
    has(&ran.out, &["flawed, loses 12 of", "0 as X and 12 as O", "X1      O5      X8      O3?"]);
    has(&ran.out, &["O on 3 lost it. Given 'X...O..X. O', 4, 6, 7 or 9 would have held."]);
}

#[test]
fn the_ultimate_starter_plays_legal_games() {
    let home = Home::new();
    compile(&home, "bot", &starter("ultimate.c"));
    assert_eq!(entries(&home, "ultimate bot --games 2 --against easy --seed 1", &[])[0]["verdict"], "pass");
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn the_python_starters_play_like_those_in_c() {
    let home = Home::new();
    let starters = [
        ("tictactoe", "tictactoe"),
        ("first_free", "tictactoe"),
        ("not_my_number", "not-my-number --range 10"),
        ("ultimate", "ultimate --games 2 --against easy --seed 1"),
    ];
    for (name, game) in starters {
        compile(&home, "bot", &starter(&format!("{name}.c")));
        home.write("bot.py", starter(&format!("{name}.py")));
        let mut found = entries(&home, &format!("{game} bot"), &[&format!("{} bot.py", python())]);
        assert_eq!(found[1]["error"], Value::Null, "{name}");
        found[1]["program"] = json!("bot");
        found[1]["student"] = json!("bot");
        assert_eq!(found[0], found[1]);
    }
}

#[test]
fn halving_gets_its_exact_chance_and_its_costliest_pick() {
    let home = Home::new();
    compile(&home, "halving", &starter("not_my_number.c"));
    let against = &entries(&home, "not-my-number halving", &[])[0]["against"];
    let [medium, hard] = ["medium", "hard"].map(|level| against[level].as_f64().unwrap());
    assert!((hard - 0.460).abs() < 0.000_5, "{hard}");
    assert!((medium - 0.52656).abs() < 0.000_005, "{medium}");
    let ran = check(&home, &format!("not-my-number halving --range 10 {PATIENT}"), &[]);
    has(&ran.out, &["Exact on 1 to 10", "From 4 to 10 it picks 7 and wins 28.6%; 5 or 9 wins 57.1%."]);
}

#[test]
fn a_round_robin_agrees_with_playing_every_mine() {
    let home = Home::new();
    let strategies: [fn(u32, u32) -> u32; 3] =
        [|low, _| low, |low, high| (low + high) / 2, |low, high| high.min(low + 1)];
    for (name, pick) in [("low", "low"), ("half", "(low + high) / 2"), ("second", "low + (low < high)")] {
        picker(&home, name, pick);
    }
    let loser = |players: [usize; 2], mine: u32| {
        let (mut low, mut high) = (1, 15);
        for player in players.into_iter().cycle() {
            match strategies[player](low, high) {
                pick if pick < mine => low = pick + 1,
                pick if pick > mine => high = pick - 1,
                _ => return player,
            }
        }
        unreachable!()
    };
    let found = entries(&home, "not-my-number low half second missing --range 15", &[]);
    for player in 0..3 {
        let orders = (0..3).filter(|&other| other != player).flat_map(|other| [[player, other], [other, player]]);
        let wins: usize = orders.map(|order| (1..=15).filter(|&mine| loser(order, mine) != player).count()).sum();
        assert!((found[player]["round_robin"].as_f64().unwrap() - wins as f64 / 60.0).abs() < 1e-12);
    }
    assert_eq!((&found[3]["verdict"], &found[3]["round_robin"]), (&json!("error"), &Value::Null));
}

#[test]
fn a_program_that_goes_by_the_clock_is_only_sampled() {
    let home = Home::new();
    picker(&home, "clock", "low + (int)(time(NULL) % (high - low + 1))");
    let ran = check(&home, &format!("not-my-number clock --range 10 {PATIENT}"), &[]);
    has(&ran.out, &["Sampled"]);
    assert!(!ran.out.contains("Exact"));
}

#[test]
fn a_program_that_seldom_varies_its_opening_is_only_sampled() {
    let home = Home::new();
    let script = "read low high; [ $low$high = 15 ] && echo >> asked && [ $(wc -l < asked) -gt 5 ] && low=2; echo $low";
    home.write("bot.sh", script);
    assert_eq!(entries(&home, "not-my-number bot.sh --with sh --range 5", &[])[0]["sampled"], true);
}

#[test]
fn ultimate_gives_scores_with_margins_and_the_worst_move() {
    let home = Home::new();
    home.write("first.sh", "read squares mark first rest; echo $first");
    let call = "ultimate first.sh --with sh --games 3 --against medium --seed 7";
    let ran = check(&home, &format!("{call} {PATIENT}"), &[]);
    assert_eq!(ran.code, 0);
    has(&ran.out, &["first.sh: legal, but it lost all"]);
    assert_eq!(entries(&home, call, &[])[0]["verdict"], "pass");
    has(
        &ran.out,
        &["4 games", "medium     0      0     4   0.0%   49.0%", "seed 7", "worst move in a game lost to medium"],
    );
}

#[test]
fn csv_has_the_same_columns_for_every_program() {
    let home = Home::new();
    compile(&home, "=usual", USUAL_STUDENT);
    let ran = check(&home, &format!("tictactoe =usual missing --format csv {PATIENT}"), &[]);
    has(
        &ran.out,
        &[
            "program,verdict,error,losing_games,missed_wins,shortest_loss,sampled,method,games,findings,sides,student\n'=usual,flawed,,12,",
        ],
    );
    has(&ran.out, &["\nmissing,error,not found: there is no file or command missing,,,,,,,,,missing\n"]);
}
