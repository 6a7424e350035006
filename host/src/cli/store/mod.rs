//! `mayutsuba store`: one file a subcommand.

mod build;
mod choose;
mod export;
pub(super) mod fetch;
mod info;
mod list;
mod remove;
mod rollback;
mod supervised;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Download Wikipedia, in Japanese or English, and build a store from it
    Fetch(fetch::Args),
    /// Build a store from your own corpus
    Build(build::Args),
    /// Say where the store came from and how large it is
    Info(info::Args),
    /// Write the store's nouns and noun-document pairs as TSV
    Export(export::Args),
    /// List the browser's stores, and what they take on disk
    List(list::Args),
    /// Put a listed store, the starter or a store's file in use
    Use(choose::Args),
    /// Delete a store that is not in use
    Remove(remove::Args),
    /// Go back to the store that was in use before this one
    Rollback(rollback::Args),
}

pub fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Fetch(args) => fetch::run(args),
        Command::Build(args) => build::run(args),
        Command::Info(args) => info::run(args),
        Command::Export(args) => export::run(args),
        Command::List(args) => list::run(args),
        Command::Use(args) => choose::run(args),
        Command::Remove(args) => remove::run(args),
        Command::Rollback(args) => rollback::run(args),
    }
}
