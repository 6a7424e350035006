//! `mayutsuba store info`.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::{HumanBytes, HumanCount};
use jiff::{Timestamp, tz::TimeZone};
use mayutsuba_installer::own_command;
use serde::Serialize;

use crate::{
    cli::{printable, store_choice::StoreOrLanguage},
    store::{Header, Store, Unit},
};

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    store: StoreOrLanguage,
}

#[derive(Serialize)]
struct Info<'a> {
    path: &'a str,
    bytes: u64,
    starter_only: bool,
    #[serde(flatten)]
    header: &'a Header,
}

pub fn run(args: Args) -> Result<()> {
    let store = args.store.open()?;
    let mut out = io::stdout().lock();
    if !args.json {
        return describe(&store, &mut out);
    }
    let info = Info {
        path: &store.path().to_string_lossy(),
        bytes: store.bytes(),
        starter_only: store.header().is_starter_only(),
        header: store.header(),
    };
    Ok(writeln!(out, "{}", serde_json::to_string_pretty(&info)?)?)
}

pub fn describe(store: &Store, out: &mut impl Write) -> Result<()> {
    let header @ Header { documents, nouns, pairs, provenance, .. } = store.header();
    let mut row = |label: &str, value: String| writeln!(out, "{label:<11}{}", printable(&value));
    let built = Timestamp::from_second(provenance.built_at.try_into()?)?
        .to_zoned_datetime(TimeZone::system());
    let unit = match (header.is_starter_only(), provenance.unit, provenance.starter) {
        (true, ..) => "synsets",
        (_, Unit::Passage, true) => "passages and synsets",
        (_, Unit::Passage, false) => "passages",
        (_, Unit::Document, true) => "whole texts and synsets",
        (_, Unit::Document, false) => "whole texts",
    };
    let rarest = if provenance.min_documents > 1 { ", less those seen once" } else { "" };

    row("Store", store.path().display().to_string())?;
    row("Language", store.language().name.into())?;
    row("Built", format!("{} by mayutsuba {}", built.strftime("%F %R %Z"), provenance.built_by))?;
    row("Size", HumanBytes(store.bytes()).to_string())?;
    row("Documents", format!("{} ({unit})", HumanCount((*documents).into())))?;
    row("Nouns", format!("{}{rarest}", HumanCount((*nouns).into())))?;
    row("Pairs", HumanCount(*pairs).to_string())?;
    if provenance.added_words > 0 {
        row("Words", format!("{} added", HumanCount(provenance.added_words as u64)))?;
    }
    if provenance.duplicates > 0 {
        row("Duplicates", format!("{} left out", HumanCount(provenance.duplicates)))?;
    }
    for source in &provenance.sources {
        row("Source", format!("{} (texts: {})", source.name, HumanCount(source.documents)))?;
        if let Some(credit) = &source.attribution {
            row("", format!("needs attribution: {credit}"))?;
        }
    }
    if provenance.starter {
        row("Source", "the built-in starter".into())?;
        row("", format!("needs attribution: {}", store.language().starter.attribution))?;
    }
    if header.is_starter_only() {
        writeln!(
            out,
            "\nThe starter knows few modern words. `{}` gets a larger store.",
            printable(&own_command(&store.language().arguments("store fetch")))
        )?;
    } else if provenance.sources.iter().any(|source| source.attribution.is_none()) {
        writeln!(
            out,
            "\nA source with no credit here did not state its licence. Check it before you share the store."
        )?;
    }
    Ok(())
}
