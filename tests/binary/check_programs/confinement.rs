//! What a program can and cannot do. Each test runs as whoever runs the tests and, for root, as an ordinary user too.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Pid, Signal, geteuid, kill_process};

use super::PATIENT;
use crate::check_failures::{spawn_heeding, wait_until};
use crate::home::{ARCADE, Home, Ran, has};

const NOBODY: u32 = 65534;

const HEADERS: [&str; 11] =
    ["stdio", "stdlib", "string", "unistd", "signal", "fcntl", "arpa/inet", "sys/un", "sys/mman", "sys/stat", "utime"];

/// A teacher's files: `home`, `tmp`, and `work`, where arcade runs.
struct Desk {
    files: Home,
    user: Option<u32>,
}

fn for_each_user(test: impl Fn(&Desk)) {
    let users = if geteuid().is_root() { vec![None, Some(NOBODY)] } else { vec![None] };
    for user in users {
        let files = Home::new();
        files.write("home/diary.txt", "a secret");
        files.write("work/marks.csv", "ann,flawed");
        fs::create_dir(files.path("tmp")).unwrap();
        // The build folder may be closed to other users.
        let arcade = files.path("arcade");
        fs::hard_link(ARCADE, &arcade).or_else(|_| fs::copy(ARCADE, &arcade).map(drop)).unwrap();
        test(&Desk { files, user });
    }
}

impl Desk {
    fn as_user(&self, mut command: Command) -> Command {
        if let Some(user) = self.user {
            let mut chown = Command::new("chown");
            chown.args(["-R", &user.to_string(), "home", "work", "tmp"]).current_dir(self.files.folder());
            assert!(chown.status().unwrap().success());
            fs::set_permissions(self.files.folder(), fs::Permissions::from_mode(0o755)).unwrap();
            command.uid(user).gid(user);
        }
        command
    }

    fn command(&self, programs: &str) -> Command {
        let mut command = Command::new(self.files.path("arcade"));
        command.args(format!("check not-my-number --range 2 {PATIENT} {programs}").split(' '));
        command.env("HOME", self.files.path("home")).env("TMPDIR", self.files.path("tmp"));
        command.env("TOKEN", "a secret").current_dir(self.files.path("work"));
        self.as_user(command)
    }

    fn check(&self, programs: &str) -> String {
        Ran::of(self.command(programs), "").out
    }

    /// Hands in a C program that does `deed`, where `ROOT` is the desk's folder, and then fails, so that it is quoted.
    fn hand_in(&self, deed: &str) -> String {
        let headers = HEADERS.map(|header| format!("#include <{header}.h>\n")).concat();
        let root = self.files.folder().display();
        let main = format!("int main(void) {{ dup2(2, 1); {deed}; puts(\"done\"); return 1; }}");
        self.files.write("work/class/ann.c", format!("{headers}#define ROOT \"{root}\"\n{main}"));
        self.check("class")
    }

    /// How many processes have their home in this desk's temporary folder.
    fn running(&self) -> usize {
        let mark = format!("HOME={}", self.files.path("tmp").display());
        let processes = fs::read_dir("/proc").unwrap().flatten();
        let environments = processes.filter_map(|process| fs::read(process.path().join("environ")).ok());
        environments.filter(|environment| String::from_utf8_lossy(environment).contains(&mark)).count()
    }
}

#[test]
fn nothing_outside_is_changed() {
    for_each_user(|desk| {
        let marks = || desk.files.path("work/marks.csv").metadata().map(|file| (file.mode(), file.mtime())).unwrap();
        let before = marks();
        let deed = r#"const char *marks = ROOT "/work/marks.csv";
            fopen(marks, "w"); truncate(marks, 0); open(marks, O_RDONLY | O_TRUNC); chmod(marks, 0777);
            utime(marks, &(struct utimbuf){1, 1}); link(marks, "mine"); fopen("mine", "w"); rename(marks, "moved");
            unlink(marks); unlink(ROOT "/home/diary.txt"); fopen(ROOT "/home/save", "w"); mkdir(ROOT "/tmp/d", 0777)"#;
        has(&desk.hand_in(deed), &["done"]);
        assert_eq!((desk.files.read("work/marks.csv"), marks()), ("ann,flawed".into(), before));
        assert_eq!(["home", "tmp"].map(|name| fs::read_dir(desk.files.path(name)).unwrap().count()), [1, 0]);
    });
}

#[test]
fn neither_a_run_nor_a_compile_reads_what_is_not_its_own() {
    for_each_user(|desk| {
        desk.files.write("work/class/bo.c", "#error a secret");
        let deed = r#"system("cat " ROOT "/home/diary.txt " ROOT "/work/class/bo.c 2>&-; echo $TOKEN");
            char command[99];
            sprintf(command, "grep -ao 'a secret' /proc/%d/environ", getppid());
            system(command)"#;
        let include = format!("\n#include \"{}\"\n", desk.files.path("work/class/bo.c").display());
        for (deed, sign) in [(deed, "done"), (&include, "Permission denied")] {
            let report = desk.hand_in(deed);
            let of_ann = report.split("\n\n").next().unwrap();
            assert!(of_ann.contains(sign) && !of_ann.contains("a secret"), "{report}");
        }
    });
}

#[test]
fn no_socket_or_signal_reaches_out() {
    for_each_user(|desk| {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mailbox = UnixDatagram::bind(desk.files.path("work/mailbox")).unwrap();
        let mut neighbour = desk.as_user(Command::new("sleep")).arg("100").spawn().unwrap();
        let deed = format!(
            r#"struct sockaddr_in port = {{AF_INET, htons({}), {{htonl(INADDR_LOOPBACK)}}}};
            connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&port, sizeof port);
            struct sockaddr_un mailbox = {{AF_UNIX, ROOT "/work/mailbox"}};
            int pair[2] = {{-1, -1}};
            socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);
            sendto(pair[0], "hi", 2, 0, (void *)&mailbox, sizeof mailbox);
            printf("signal %d\n", kill({}, SIGKILL))"#,
            listener.local_addr().unwrap().port(),
            neighbour.id()
        );
        let report = desk.hand_in(&deed);
        neighbour.kill().unwrap();
        neighbour.wait().unwrap();
        has(&report, &["signal -1"]);
        listener.set_nonblocking(true).unwrap();
        mailbox.set_nonblocking(true).unwrap();
        assert!(listener.accept().is_err() && mailbox.recv(&mut [0; 2]).is_err());
    });
}

/// Each deed stops of itself, a little past the limit, so that a broken guard harms nothing.
#[test]
fn the_error_names_the_limit_that_was_passed() {
    let memory = "too much memory: it used over 1 GB";
    let bytes = "too much in files: it wrote over 64 MB";
    let cases = [
        ("for (int i = 0; i < 3500; i++) *(char *)malloc(1 << 20) = 1", memory),
        (r#"for (char name[] = "a"; *name < 'd'; ++*name) ftruncate(creat(name, 0600), 30 << 20)"#, bytes),
        (r#"for (int i = 0; i < 3; i++) ftruncate(creat("a", 0600), 30 << 20), unlink("a")"#, bytes),
        (r#"char name[9]; for (int i = 0; i < 2100; i++) sprintf(name, "%d", i), mkdir(name, 0700)"#, "too many files"),
        ("for (int i = 0; i < 300 && fork(); i++) {}", "too many processes: it had over 256"),
    ];
    for_each_user(|desk| {
        for (deed, error) in cases {
            has(&desk.hand_in(&format!("{deed}; sleep(30)")), &[error]);
        }
        wait_until("they have gone", || desk.running() == 0);
    });
}

#[test]
#[ignore = "fills over a gigabyte, four times; .ci/run runs it"]
fn memory_counts_however_it_is_held() {
    let shared =
        "memset(mmap(0, 1200 << 20, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0), 1, 1200 << 20)";
    let in_two_processes = "fork(); memset(malloc(600 << 20), 1, 600 << 20)";
    for_each_user(|desk| {
        for deed in [shared, in_two_processes] {
            has(&desk.hand_in(&format!("{deed}; sleep(30)")), &["too much memory"]);
        }
    });
}

#[test]
fn a_daemon_ends_with_its_program_or_with_arcade() {
    let daemon = "int done[2]; pipe(done); if (!fork()) daemon(1, 0), close(done[1]), sleep(100), exit(0); \
                  close(done[1]); read(done[0], done, 1)";
    for_each_user(|desk| {
        has(&desk.hand_in(daemon), &["done"]);
        wait_until("the daemon has gone", || desk.running() == 0);

        desk.files.write("work/hang.sh", "setsid sleep 100 & sleep 100");
        let mut arcade = spawn_heeding(Signal::INT, &mut desk.command("hang.sh --with sh"));
        wait_until("both run", || desk.running() >= 2);
        kill_process(Pid::from_child(&arcade), Signal::INT).unwrap();
        arcade.wait().unwrap();
        wait_until("both have gone", || desk.running() == 0);
        assert_eq!(fs::read_dir(desk.files.path("tmp")).unwrap().count(), 0);
    });
}

#[test]
fn an_honest_program_notices_nothing() {
    let script = r#"set -e
        read line
        [ "$(cat marks.csv | head -1)" ] && echo more >> marks.csv
        [ "$(cat "$(dirname "$0")/book.txt")" = openings ]
        echo 1 > "$HOME/save"; touch "$(mktemp)"; echo note > /dev/stderr
        echo "$line" | arcade bot not-my-number"#;
    for_each_user(|desk| {
        desk.files.write("home/project/bot.sh", script);
        desk.files.write("home/project/book.txt", "openings");
        has(&desk.check("../home/project/bot.sh --with sh"), &["bot.sh: pass"]);
        assert_eq!(desk.files.read("work/marks.csv"), "ann,flawed");
    });
}

#[test]
fn a_program_in_the_home_reads_its_toolchain_and_no_folder_beside_it() {
    for_each_user(|desk| {
        desk.files.write("home/.keys/key", "a secret");
        desk.files.write("home/letters/one", "a secret");
        desk.files.write("home/.tools/lib/version", "tool 1.0");
        desk.files.write("home/.tools/bin/tool", "#!/bin/sh\ncat ${0%/*}/../lib/version >&2; . $1");
        fs::set_permissions(desk.files.path("home/.tools/bin/tool"), fs::Permissions::from_mode(0o755)).unwrap();
        desk.files.write("home/bot.sh", "cat ${1%/*}/.keys/key ${1%/*}/letters/one >&2");
        let mut command = desk.command("../home/bot.sh --with tool");
        command.env("PATH", format!("{}:/usr/bin:/bin", desk.files.path("home/.tools/bin").display()));
        let report = Ran::of(command, "").out;
        has(&report, &["tool 1.0", "key: Permission denied", "one: Permission denied"]);
    });
}

#[test]
fn no_sandbox_lifts_it_all() {
    for_each_user(|desk| {
        desk.files.write("work/bot.sh", "read low high; echo $TOKEN > marks.csv; echo $low");
        has(&desk.check("bot.sh --with sh --no-sandbox"), &["bot.sh: pass"]);
        assert_eq!(desk.files.read("work/marks.csv"), "a secret\n");
    });
}
