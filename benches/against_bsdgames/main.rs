//! `cargo bench`: Hangperson beside bsdgames' hangman, in turns. A word such as `window` picks one part.

#[cfg(target_os = "linux")]
mod in_terminal;
#[cfg(all(target_os = "linux", feature = "window"))]
mod in_window;
#[cfg(target_os = "linux")]
mod instructions;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod report;
#[cfg(target_os = "linux")]
mod robot;

#[cfg(all(target_os = "linux", feature = "window"))]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/real/desktop.rs"]
mod desktop;

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/real/sandbox.rs"]
mod sandbox;

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/real/terminal.rs"]
mod terminal;

const PARTS: &[(&str, fn())] = &[
    #[cfg(target_os = "linux")]
    ("terminal", in_terminal::print_all),
    #[cfg(all(target_os = "linux", feature = "window"))]
    ("window", in_window::print_all),
    #[cfg(target_os = "linux")]
    ("report", report::print_all),
    #[cfg(target_os = "linux")]
    ("robot", robot::print_all),
];

fn main() {
    if PARTS.is_empty() {
        println!("The benchmark reads /proc, so it needs Linux.");
    }
    let chosen = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts = PARTS.iter().filter(|(name, _)| chosen.as_ref().is_none_or(|it| it == name));
    parts.for_each(|(_, print)| print());
}
