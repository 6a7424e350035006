//! Makes the tables of `host/languages`. `docs/fitting.md` says where their sources are.

mod directions;
mod english {
    pub mod lexicon;
    pub mod starter;
    pub mod vectors;
}
mod japanese {
    pub mod rare_readings;
    pub mod starter;
    mod sudachi;
    pub mod vectors;
}
mod synsets;
mod wordnet;

use clap::Parser;

/// The English vectors and starter are made with the embedded lexicon, so make that first
#[derive(Parser)]
enum Table {
    JaRareReadings(japanese::rare_readings::Args),
    JaStarter(japanese::starter::Args),
    JaVectors(japanese::vectors::Args),
    EnLexicon(english::lexicon::Args),
    EnStarter(english::starter::Args),
    EnVectors(english::vectors::Args),
}

fn main() -> anyhow::Result<()> {
    match Table::parse() {
        Table::JaRareReadings(args) => japanese::rare_readings::run(args),
        Table::JaStarter(args) => japanese::starter::run(args),
        Table::JaVectors(args) => japanese::vectors::run(args),
        Table::EnLexicon(args) => english::lexicon::run(args),
        Table::EnStarter(args) => english::starter::run(args),
        Table::EnVectors(args) => english::vectors::run(args),
    }
}
