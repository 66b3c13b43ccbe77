use std::ffi::OsStr;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

/// How long some copies of `program`, all started together, take over a knight's report.
pub fn seconds_to_report(program: impl AsRef<OsStr>, copies: u64, options: &[String]) -> f64 {
    let home = tempfile::tempdir().expect("a scratch folder");
    let config = home.path().join("config.toml");
    std::fs::write(&config, "").expect("an empty config");
    let mut command = Command::new(program);
    command.args(["knight", "--summary", "--seed=1", "--config"]).arg(&config).args(options);
    command.stdout(Stdio::null()).stderr(Stdio::null());

    let began = Instant::now();
    let children: Vec<_> = (0..copies).map(|_| command.spawn().expect("arcade starts")).collect();
    for mut child in children {
        assert!(child.wait().expect("arcade ends").success());
    }
    began.elapsed().as_secs_f64()
}
