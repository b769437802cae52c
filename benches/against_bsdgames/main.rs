//! `cargo bench`: Hangperson beside bsdgames' hangman, in turns, in a pseudo-terminal.

#[cfg(target_os = "linux")]
mod figures;

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/real/sandbox.rs"]
mod sandbox;

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/real/terminal.rs"]
mod terminal;

fn main() {
    #[cfg(target_os = "linux")]
    figures::print_all();
    #[cfg(not(target_os = "linux"))]
    println!("The benchmark reads /proc, so it needs Linux.");
}
