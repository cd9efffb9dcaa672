//! The `pitfall81` program.

fn main() -> std::process::ExitCode {
    pitfall81::main()
}
