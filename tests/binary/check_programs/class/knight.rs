//! The knight's assignment, from source.

use serde_json::{Value, json};

use super::check;
use crate::home::{Home, has};

/// Walks by Warnsdorff's rule from (r, c) on n×n, for at most `most` squares, and prints the board.
const WALK: &str = r#"
#include <stdio.h>
/* Not a tour: a1 b3 c5 c6 */
int n = 8, board[12][12], dr[] = {1, 2, 2, 1, -1, -2, -2, -1}, dc[] = {2, 1, -1, -2, -2, -1, 1, 2};
int is_free(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n && !board[r][c]; }
void walk(int r, int c, int most) {
    memset(board, 0, sizeof board);
    for (int count = 1; count <= most; count++) {
        int best = -1, fewest = 9;
        board[r][c] = count;
        for (int i = 0; i < 8; i++) {
            int exits = 0;
            for (int j = 0; j < 8; j++) exits += is_free(r + dr[i] + dr[j], c + dc[i] + dc[j]);
            if (is_free(r + dr[i], c + dc[i]) && exits < fewest) best = i, fewest = exits;
        }
        if (best < 0) break;
        r += dr[best], c += dc[best];
    }
    for (int i = 0; i < n * n; i++) printf("%3d%s", board[i / n][i % n], i % n == n - 1 ? "\n" : "");
    puts("");
}
"#;

fn write(home: &Home, student: &str, main: &str) {
    home.write(&format!("class/{student}.c"), format!("{WALK} int main(void) {{ int r, c; char line[99]; {main} }}"));
}

fn rows(home: &Home, flags: &str) -> Value {
    serde_json::from_str(&check(home, &format!("knight class --seconds 600 --format json {flags}"), &[]).out).unwrap()
}

#[test]
fn each_student_gets_one_row_on_all_the_tours_that_were_printed() {
    let home = Home::new();
    write(&home, "ann", r#"walk(0, 0, 64); walk(0, 1, 64); puts("Average: 99");"#);
    write(&home, "bo", "walk(0, 0, 64); walk(3, 3, 10); walk(0, 1, 20);");
    write(&home, "cy", r#"puts("Average: 33.5");"#);
    write(&home, "di", "walk(0, 0, 64); *(volatile int *)0 = 1;");
    let found = rows(&home, "--feedback notes");
    let ann = json!({
        "program": "class/ann.c", "verdict": "pass", "error": null,
        "tours": 2, "longest": 63, "first_fault": null, "student": "ann",
    });
    assert_eq!(found[0], ann);
    assert_eq!([&found[1]["verdict"], &found[1]["tours"]], [&json!("flawed"), &json!(3)]);
    has(found[1]["first_fault"].as_str().unwrap(), &["Tour 2, stopped: It ends on"]);
    has(found[2]["error"].as_str().unwrap(), &["unreadable: no tour was found"]);
    has(found[3]["error"].as_str().unwrap(), &["crashed"]);

    let note = home.read("notes/bo.txt");
    has(&note, &["bo: flawed, 3 tours", "2 with a fault", "averages are not checked", "Tour 2, stopped", " 10"]);
    assert!(note.lines().count() <= 20 && !note.contains("--"), "{note}");
}

#[test]
fn a_program_that_asks_is_answered_by_a_guess_by_a_flag_or_by_its_own_hint() {
    let home = Home::new();
    let size = r#"printf("Board size: "); scanf("%d", &n);"#;
    let start = r#"do printf("Start (row,col): "), fgets(line, 99, stdin); while (sscanf(line, "%d,%d", &r, &c) < 2);"#;
    write(&home, "ann", &format!(r#"{size} getchar(); {start} walk(r, c, 99); printf("Again? "); getchar();"#));
    write(&home, "bo", r#"printf("Word: "); scanf("%s", line); if (!strcmp(line, "go")) walk(0, 0, 64);"#);
    write(&home, "cy", r#"printf("Tamanho? "); n = 0; scanf("%d", &n); if (n > 4) walk(0, 0, 99);"#);
    let found = rows(&home, "");
    assert_eq!([0, 1, 2].map(|index| &found[index]["verdict"]), ["pass", "error", "pass"], "{found}");

    home.write("hints.toml", "[bo]\ntype = 'go'");
    let found = rows(&home, "--type 5 --type 0,0 --hints hints.toml");
    assert_eq!([&found[0]["longest"], &found[1]["longest"]], [24, 63], "{found}");
}

#[test]
fn a_program_is_not_accused_for_a_wrong_guess_or_a_tour_in_progress() {
    let home = Home::new();
    write(&home, "ann", r#"printf("Colour? "); scanf("%s", line); walk(0, 0, *line == 'w' ? 64 : 1);"#);
    write(
        &home,
        "bo",
        r#"for (int most = 2;; most++) { walk(0, 0, most); puts("Press Enter"); fgets(line, 99, stdin); }"#,
    );
    let found = rows(&home, "");
    assert_eq!([&found[0]["verdict"], &found[1]["verdict"]], ["error", "pass"], "{found}");
}

#[test]
fn source_is_never_read_as_a_tour() {
    let home = Home::new();
    has(&home.run("check knight", WALK).out, &["unreadable", "a program's source"]);
    home.write("knight.py", "# a1 b3 c5 c6");
    has(&home.run("knight --from knight.py", "").out, &["unreadable", "a program's source"]);
    home.write("tour.txt", "a1 b3");
    home.refuses("check knight knight.py tour.txt", 2, "separate calls");
    home.refuses("check knight tour.txt --feedback notes", 2, "for programs");
}
