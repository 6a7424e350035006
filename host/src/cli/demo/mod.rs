//! `mayutsuba demo`.

mod articles;

use std::path::PathBuf;

use anyhow::Result;
pub use articles::QUERY;
use articles::{ARTICLES, Article, QUERY_IN_ENGLISH};
use console::{Alignment, pad_str, style};

use super::{
    output::Overwrite,
    render::{Scored, html, phrases, terminal},
    store_choice::StoreChoice,
};
use crate::{
    analysis::{Analyst, Page},
    page::Block,
    relatedness::Method,
};

const GUTTER: &str = " │ ";

#[derive(clap::Args)]
pub struct Args {
    /// Also write both articles, annotated, to this HTML file
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[command(flatten)]
    store: StoreChoice,
    #[command(flatten)]
    overwrite: Overwrite,
}

/// The sound article, then the one that drifts into a sales pitch.
pub fn articles() -> [Vec<Block>; 2] {
    ARTICLES.map(|article| article.paragraphs.map(Block::from).into())
}

pub fn run(args: Args) -> Result<()> {
    let mut analyst =
        Analyst::new(args.store.open_beside(crate::language::Language::Ja, args.html.as_deref())?)?;
    let [sound, pitch] = &articles();
    let mut score = |blocks| {
        analyst
            .score(QUERY, &Page::of(blocks, QUERY), Method::Default)
            .map(|report| Scored { blocks, report })
    };
    let pages = [score(sound)?, score(pitch)?];
    if let Some(out) = &args.html {
        let columns = [0, 1].map(|side| html::Column {
            title: ARTICLES[side].title,
            page: &pages[side],
            translations: &ARTICLES[side].translations,
        });
        args.overwrite
            .save_markup(out, html::document(&format!("{QUERY} ({QUERY_IN_ENGLISH})"), &columns))?;
    }
    Ok(terminal::print(side_by_side(&pages))?)
}

fn side_by_side(pages: &[Scored; 2]) -> Vec<String> {
    let width = (terminal::columns() - GUTTER.chars().count()) / 2;
    let mut lines = terminal::paragraphs([format!(
        "You searched for {QUERY} ({QUERY_IN_ENGLISH}) and opened two results. Both were written for this demo, \
         and are scored now, on this machine. Signs under the text mark what stood out."
    )]);
    lines.push(String::new());
    let [left, right] = [0, 1].map(|side| cells(&ARTICLES[side], &pages[side], width));
    for (left, right) in left.iter().zip(&right) {
        // One more than the longer has, to leave an empty line.
        for row in 0..=left.len().max(right.len()) {
            let [left, right] = [left, right].map(|cell| cell.get(row).map_or("", String::as_str));
            lines.push(format!(
                "{}{}{right}",
                pad_str(left, width, Alignment::Left, None),
                style(GUTTER).dim()
            ));
        }
    }
    lines.pop();
    lines.push(String::new());
    lines.extend(terminal::paragraphs([comparison(pages)]));
    lines.extend(terminal::paragraphs(phrases::limits(&pages[0].report)));
    lines
}

/// The parts of one article's column, each as its lines.
fn cells(article: &Article, page: &Scored, width: usize) -> Vec<Vec<String>> {
    let Scored { report, .. } = page;
    let mut heading = terminal::wrap(article.title, width);
    heading.push(terminal::score(report));
    heading.extend(terminal::wrap(&phrases::verdict(report), width));

    let mut cells = vec![heading];
    for (block, translation) in article.translations.iter().enumerate() {
        let translation = terminal::wrap(translation, width)
            .into_iter()
            .map(|line| style(line).dim().to_string());
        let passage = terminal::passage(report, block, 0, &page.blocks[block].text, width);
        cells.push(passage.into_iter().chain(translation).collect());
    }
    cells.push(terminal::reasons(report, width));
    cells
}

fn comparison([sound, pitch]: &[Scored; 2]) -> String {
    match sound.report.score.zip(pitch.report.score) {
        Some((sound, pitch)) if sound > pitch => {
            format!("The pitch scores {} points below the sound article.", sound - pitch)
        }
        Some(_) => "With this store, the pitch scores no lower than the sound article.".into(),
        None => "This store knows too little to compare the two.".into(),
    }
}
