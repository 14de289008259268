//! The `gridsh` command.

fn main() -> std::process::ExitCode {
    gridsh::run()
}
