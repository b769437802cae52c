// Otherwise Windows opens a console behind the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    hangperson::run_in_window()
}
