fn main() -> std::process::ExitCode {
    hangperson::run()
}
