//! Measures the built arcade from outside, through the pty that the tests use.

#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/binary/home.rs"]
mod home;
#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/binary/pty.rs"]
mod pty;

fn main() {
    #[cfg(target_os = "linux")]
    measures::print_all();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark reads /proc, so it runs only on Linux.");
}
