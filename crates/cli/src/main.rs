fn main() -> std::process::ExitCode {
    mallette_cli::run(std::env::args_os().collect())
}
