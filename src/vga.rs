//! `hangperson-vga`. It compiles the game's modules itself, with `window` added, and doesn't use
//! the library: softbuffer loads Xlib before `main` in any program that links it, which would slow
//! the terminal game's start by half.

// Otherwise Windows opens a console behind the window.
#![cfg_attr(not(test), windows_subsystem = "windows")]
#![allow(dead_code, reason = "the terminal and the commands are the library's to check")]

mod basic;
mod cli;
mod formats;
mod game;
mod glyphs;
mod import;
mod native;
mod plain;
mod rules;
mod screen;
mod store;
mod subs;
mod talk;
#[cfg(test)]
mod testing;
mod window;
mod wording;

fn main() -> std::process::ExitCode {
    window::start::run()
}
