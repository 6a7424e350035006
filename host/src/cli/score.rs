//! `mayutsuba score`.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::Serialize;

use super::{
    output::{self, Overwrite},
    render::{self, Scored, html, terminal},
    setup::language::localised,
    store_choice::StoreChoice,
};
use crate::{
    analysis::{Analyst, Page},
    corpus::{self, Served},
    messaging::Reply,
    page::{self, MAX_PAGE_BYTES},
    relatedness::Method,
};

#[derive(clap::Args)]
pub struct Args {
    /// What was searched for
    #[arg(long, short, allow_hyphen_values = true)]
    query: String,
    /// A text or HTML file, an http(s) address, or - for standard input
    #[arg(value_name = "FILE|URL|-", default_value = "-")]
    page: PathBuf,
    /// Where the page came from. Only the host is used, and nothing is fetched
    #[arg(long, value_name = "ADDRESS")]
    url: Option<String>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Also write the annotated text to this HTML file
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// How relatedness is measured
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    #[command(flatten)]
    store: StoreChoice,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    report: Reply,
    blocks: Vec<&'a str>,
}

pub fn run(args: Args) -> Result<()> {
    let name = if args.page == Path::new("-") {
        localised!("standard input", "標準入力").into()
    } else {
        args.page.to_string_lossy()
    };
    if let Some(out) = &args.html {
        args.overwrite.check_markup(out)?;
        output::check_is_no_input(out, &[&args.page])?;
    }
    let Served { bytes, charset, address } = read(&args.page)?;
    let blocks = page::readable_text(&bytes, charset.as_deref())
        .and_then(|text| Ok(page::blocks(&text)?))
        .with_context(|| format!("cannot score {name}"))?;
    let page =
        Page { url: args.url.as_deref().or(address.as_deref()), ..Page::of(&blocks, &args.query) };
    let store = args.store.open_only(page.language)?;
    if let Some(out) = &args.html {
        let stores: Vec<_> = args.store.file.as_deref().into_iter().chain([store.path()]).collect();
        output::check_is_no_input(out, &stores)?;
    }
    let report = Analyst::new(store)?.score(&args.query, &page, args.method)?;
    let page = Scored { blocks: &blocks, report };

    if let Some(out) = &args.html {
        // The file is made to be passed on, so it does not show the folders of the page.
        let title = args
            .page
            .file_name()
            .filter(|_| args.page.is_file())
            .map_or(name, |file| file.to_string_lossy());
        let column = html::Column { title: &title, page: &page };
        args.overwrite.save_markup(out, html::document(&args.query, &[column]))?;
    }
    if !args.json {
        return Ok(terminal::print(terminal::report(&page))?);
    }
    let blocks = blocks.iter().map(|block| block.text.as_str()).collect();
    render::print_json(&Json { report: Reply::Report(page.report.into()), blocks })
}

/// One byte past the limit at most.
fn read(page: &Path) -> Result<Served> {
    let name = page.to_string_lossy();
    let scheme = name.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
    if matches!(scheme.as_deref(), Some("http" | "https")) {
        return corpus::download(&name);
    }
    if name == "-" && io::stdin().is_terminal() {
        let request = localised!(
            "Paste the page's text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
            "ページの文章を貼り付けて、Ctrl-D（Windows では Ctrl-Z と Enter）を押してください。",
        );
        writeln!(io::stderr(), "{request}")?;
    }
    let mut bytes = Vec::new();
    let mut take =
        |input: &mut dyn Read| input.take(MAX_PAGE_BYTES as u64 + 1).read_to_end(&mut bytes);
    let taken = if name == "-" {
        take(&mut io::stdin())
    } else {
        File::open(page).and_then(|mut file| take(&mut file))
    };
    taken.with_context(|| {
        format!("cannot read {name}; give a text or HTML file, an http(s) address, or -")
    })?;
    Ok(Served { bytes, charset: None, address: None })
}
