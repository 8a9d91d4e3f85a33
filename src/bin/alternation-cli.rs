fn main() -> std::process::ExitCode {
    alternation::run_cli()
}
