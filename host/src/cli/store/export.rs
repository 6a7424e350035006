//! `mayutsuba store export`.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};

use crate::{
    cli::{
        inert_cell,
        output::{self, Overwrite},
        printable,
        store_choice::StoreOrLanguage,
    },
    store::{DocumentId, Draft, NounId, Store},
};

#[derive(clap::Args)]
pub struct Args {
    /// The folder for nouns.tsv, documents.tsv and pairs.tsv
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    store: StoreOrLanguage,
    #[command(flatten)]
    overwrite: Overwrite,
}

/// A file, and the rows that it has for each noun or document.
struct Table {
    name: &'static str,
    heading: &'static str,
    count: fn(&Store) -> u32,
    rows: fn(&Store, u32, &mut Vec<u8>) -> Result<()>,
}

const TABLES: [Table; 3] = [
    Table {
        name: "nouns.tsv",
        heading: "noun_id\tnoun\tdocuments",
        count: |store| store.header().nouns,
        rows: |store, id, out| {
            let (name, count) = (store.noun_name(NounId(id))?, store.document_count(NounId(id)));
            Ok(writeln!(out, "{id}\t{}\t{count}", inert_cell(&name))?)
        },
    },
    Table {
        name: "documents.tsv",
        heading: "document_id\tsource_id\tstarter",
        count: |store| store.header().documents,
        rows: |store, id, out| {
            let (source, starter) =
                (store.source_of(DocumentId(id)), store.is_starter(DocumentId(id)));
            Ok(writeln!(out, "{id}\t{source}\t{}", u8::from(starter))?)
        },
    },
    Table {
        name: "pairs.tsv",
        heading: "noun_id\tdocument_id",
        count: |store| store.header().nouns,
        rows: |store, id, out| {
            let noun = format!("{id}\t");
            for document in store.documents_with(NounId(id), usize::MAX)? {
                out.extend(
                    [noun.as_str(), itoa::Buffer::new().format(document.0), "\n"]
                        .iter()
                        .flat_map(|part| part.as_bytes()),
                );
            }
            Ok(())
        },
    },
];

pub fn run(Args { folder, store, overwrite }: Args) -> Result<()> {
    let store = store.open()?;
    let cannot_write = |path: &Path| format!("cannot write {}", path.display());
    for table in &TABLES {
        let is_export = |path: &Path| output::is_table(path, table.heading, b'\t');
        overwrite.check(&folder.join(table.name), is_export)?;
        output::check_is_no_input(&folder.join(table.name), &[store.path()])?;
    }
    // Each file takes its name only when all are whole.
    let draft = Draft::inside(&folder).with_context(|| cannot_write(&folder))?;
    for table in &TABLES {
        write(table, &store, &draft.folder().join(table.name))
            .with_context(|| cannot_write(&folder.join(table.name)))?;
    }
    for table in &TABLES {
        let path = folder.join(table.name);
        fs::rename(draft.folder().join(table.name), &path).with_context(|| cannot_write(&path))?;
    }
    let header = store.header();
    Ok(writeln!(
        io::stdout(),
        "Wrote {} nouns, {} documents and {} pairs to {}",
        HumanCount(header.nouns.into()),
        HumanCount(header.documents.into()),
        HumanCount(header.pairs),
        printable(&folder.to_string_lossy())
    )?)
}

fn write(table: &Table, store: &Store, path: &Path) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 20, fs::File::create(path)?);
    writeln!(out, "{}", table.heading)?;
    let bar = ProgressBar::new((table.count)(store).into())
        .with_style(ProgressStyle::with_template("Writing {msg} {wide_bar} ({elapsed})")?)
        .with_message(table.name)
        .with_finish(ProgressFinish::AndClear);
    let mut rows = Vec::new();
    for id in (0..(table.count)(store)).progress_with(bar) {
        rows.clear();
        (table.rows)(store, id, &mut rows)?;
        out.write_all(&rows)?;
    }
    Ok(out.flush()?)
}
