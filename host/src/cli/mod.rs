//! The command line: one file a subcommand.

mod demo;
mod doctor;
mod evaluate;
mod guided;
mod host;
mod install;
mod output;
mod printable;
mod relate;
mod render;
mod score;
mod setup;
mod store;
mod store_choice;
mod uninstall;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use printable::{inert_cell, printable};

/// Measures how well the wording of a Japanese or English page fits a search query.
#[derive(Parser)]
#[command(name = "mayutsuba", version)]
enum Command {
    /// Install the host and the extension, and register them with your browsers
    Install(install::Args),
    /// Remove what `install` wrote
    Uninstall(uninstall::Args),
    /// Check the chain from each browser to the store
    Doctor(doctor::Args),
    /// Score a sound article and a sales pitch, side by side
    Demo(demo::Args),
    /// Score a page against a query
    Score(score::Args),
    /// Say how related nouns are to a query, or list the closest
    Relate(relate::Args),
    /// Rerun the paper's experiments on ratings or labelled pages
    Evaluate(evaluate::Args),
    /// Get, build, choose or inspect a noun-document store
    #[command(subcommand)]
    Store(store::Command),
    /// Serve a browser over standard input and output
    Host(host::Args),
}

pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if mayutsuba_installer::is_browser_launch(&arguments) {
        conclude(run(Command::parse_from(["mayutsuba", "host"])))
    } else if arguments.is_empty() && setup::dialogue::is_possible() {
        guided::run(conclude)
    } else {
        conclude(run(Command::parse()))
    }
}

fn conclude(outcome: anyhow::Result<()>) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let lines: Vec<_> = format!("{error:#}").lines().map(printable).collect();
            let _ = writeln!(io::stderr(), "mayutsuba: {}", lines.join("\n"));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Install(args) => install::run(args),
        Command::Uninstall(args) => uninstall::run(args),
        Command::Doctor(args) => doctor::run(args),
        Command::Demo(args) => demo::run(args),
        Command::Score(args) => score::run(args),
        Command::Relate(args) => relate::run(args),
        Command::Evaluate(args) => evaluate::run(args),
        Command::Store(command) => store::run(command),
        Command::Host(args) => host::run(args),
    }
}

/// The reader of standard output has seen enough, as `head` does. A failure has context instead.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
