//! Disks that are slow or lack something, played by a library that stands in for the system's calls.

use std::process::Command;

use crate::home::Home;

/// Builds it in `home`, and returns the path to give to `LD_PRELOAD`.
pub fn build(home: &Home) -> String {
    home.write("odd_disk.c", include_str!("odd_disk.c"));
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o", "odd_disk.so", "odd_disk.c"]).current_dir(home.folder());
    assert!(compiler.status().unwrap().success());
    home.path("odd_disk.so").display().to_string()
}
