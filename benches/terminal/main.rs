//! Measures the built arcade from outside, through the pty that the tests use.
//!
//! `ARCADE_BASELINE=path/to/another/arcade` measures that build too. The two take turns, so a
//! change in the machine's speed falls on both alike.

#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/binary/home.rs"]
mod home;
#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
#[path = "../../tests/binary/odd_disk.rs"]
mod odd_disk;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/binary/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod report;
#[cfg(target_os = "linux")]
mod saving;

fn main() {
    #[cfg(target_os = "linux")]
    report::print_all();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark reads /proc, so it runs only on Linux.");
}
