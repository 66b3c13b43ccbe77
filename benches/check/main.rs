//! Times `arcade check` from outside, as a student or a teacher runs it. It needs `cc`.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use arcade::knight::{Board, Knight, Strategy, Tour};

const RUNS: usize = 7;
const STUDENTS: usize = 200;

fn main() {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let folder = scratch.path();
    compile(folder, "examples/bots/tictactoe.c", "minimax");
    compile(folder, "examples/bots/not_my_number.c", "halving");
    compile(folder, "benches/check/student.c", "student");

    println!("Seconds, each the median of {RUNS} runs:");
    println!(
        "  tic-tac-toe, the minimax starter in C: {:.2} (goal under 2)",
        median(folder, &["tictactoe", "minimax"])
    );
    compile(folder, "tests/binary/check_programs/game.c", "game");
    let whole_game = median(folder, &["tictactoe", "./game you-start"]);
    println!("  tic-tac-toe, a whole game in C that never loses, through its prompts: {whole_game:.2} (goal under 5)");
    let sleepy_game = median(folder, &["tictactoe", "./game you-start sleeps"]);
    println!("  the same, if it sleeps 5 s before each move: {sleepy_game:.2} (goal under 5)");
    println!("  Not My Number, the halving starter in C: {:.2}", median(folder, &["not-my-number", "halving"]));

    let board = Board::new(1000, 1000).expect("the size is allowed");
    let tour = Knight::new(board, Strategy::Perfect, None).expect("the board has a tour").tour(1, 0);
    for (form, text) in [("a grid", grid(&tour)), ("a list of pairs", pairs(&tour))] {
        fs::write(folder.join("tour.txt"), text).expect("the tour is saved");
        println!("  a 1000×1000 tour as {form}: {:.2} (goal under 1)", median(folder, &["knight", "tour.txt"]));
    }

    println!("\nA Not My Number class of {STUDENTS} in C, with its round robin, seconds for one run:");
    let class: Vec<String> = (0..STUDENTS).map(|student| format!("./student {student}")).collect();
    for range in ["30", "100"] {
        let mut arguments = vec!["not-my-number", "--format", "csv", "--range", range];
        arguments.extend(class.iter().map(String::as_str));
        println!("  1 to {range}: {:.1}", seconds_to_pass(folder, &arguments));
    }
}

fn compile(folder: &Path, source: &str, name: &str) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let status = Command::new("cc").arg(source).args(["-o", name]).current_dir(folder).status();
    assert!(status.expect("cc starts").success());
}

fn grid(tour: &Tour) -> String {
    let line = |row: &[u32]| row.iter().map(|number| format!("{number:8}")).collect::<String>() + "\n";
    tour.visit_numbers().chunks(tour.board().cols().into()).map(line).collect()
}

fn pairs(tour: &Tour) -> String {
    tour.squares().iter().map(|square| format!("({}, {})\n", square.row(), square.col())).collect()
}

fn median(folder: &Path, arguments: &[&str]) -> f64 {
    let mut runs: Vec<f64> = (0..RUNS).map(|_| seconds_to_pass(folder, arguments)).collect();
    runs.sort_by(f64::total_cmp);
    runs[RUNS / 2]
}

fn seconds_to_pass(folder: &Path, arguments: &[&str]) -> f64 {
    let began = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_arcade")).arg("check").args(arguments).current_dir(folder).output();
    let output = output.expect("arcade starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    began.elapsed().as_secs_f64()
}
