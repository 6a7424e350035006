//! `mayutsuba demo`.

use std::path::PathBuf;

use anyhow::Result;
use console::{Alignment, pad_str, style};

use super::{
    output::Overwrite,
    render::{Scored, html, phrases, terminal},
    setup::language::{self, localised},
    store_choice::StoreChoice,
};
use crate::{
    analysis::{Analyst, Page},
    language::Language,
    relatedness::Method,
};

const GUTTER: &str = " │ ";

#[derive(clap::Args)]
pub struct Args {
    /// Also write both articles, annotated, to this HTML file
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// The language of the articles, if not that of your locale
    #[arg(long, value_enum, conflicts_with = "file")]
    language: Option<Language>,
    #[command(flatten)]
    store: StoreChoice,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args) -> Result<()> {
    let language = args.language.unwrap_or_else(language::of_reader);
    let store = args.store.open_beside(language, args.html.as_deref())?;
    let demo = &store.language().definition().demo;
    let mut analyst = Analyst::new(store)?;
    let [sound, pitch] = &demo.articles();
    let mut score = |blocks| {
        analyst
            .score(demo.query, &Page::of(blocks, demo.query), Method::Default)
            .map(|report| Scored { blocks, report })
    };
    let pages = [score(sound)?, score(pitch)?];
    if let Some(out) = &args.html {
        let titles = titles();
        let columns = [0, 1].map(|side| html::Column { title: &titles[side], page: &pages[side] });
        args.overwrite.save_markup(out, html::document(demo.query, &columns))?;
    }
    Ok(terminal::print(side_by_side(demo.query, &pages))?)
}

fn titles() -> [String; 2] {
    [
        localised!("A sound article", "説明に徹したページ"),
        localised!("A drift into a sales pitch", "途中から宣伝になるページ"),
    ]
}

fn side_by_side(query: &str, pages: &[Scored; 2]) -> Vec<String> {
    let width = (terminal::columns() - GUTTER.chars().count()) / 2;
    let mut lines = terminal::paragraphs([localised!(
        "You searched for “{query}” and opened two results. Both were written for this demo, \
         and are scored now, on this machine. Signs under the text mark what stood out.",
        "「{query}」で検索した場合の例です。架空の2つのページを、いまこのパソコンで採点しました。\
         文の下の記号は、気になった箇所を示します。",
    )]);
    lines.push(String::new());
    let [left, right] = [0, 1].map(|side| cells(&titles()[side], &pages[side], width));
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
fn cells(title: &str, page: &Scored, width: usize) -> Vec<Vec<String>> {
    let Scored { report, .. } = page;
    let mut heading = terminal::wrap(title, width);
    heading.push(terminal::score(report));
    heading.extend(terminal::wrap(&phrases::verdict(report), width));

    let mut cells = vec![heading];
    for (index, block) in page.blocks.iter().enumerate() {
        cells.push(terminal::passage(report, index, 0, &block.text, width));
    }
    cells.push(terminal::reasons(report, width));
    cells
}

fn comparison([sound, pitch]: &[Scored; 2]) -> String {
    match sound.report.score.zip(pitch.report.score) {
        Some((sound, pitch)) if sound > pitch => {
            let gap = sound - pitch;
            localised!(
                "The pitch scores {gap} points below the sound article.",
                "宣伝になるページは、説明に徹したページより{gap}点低くなりました。",
            )
        }
        Some(_) => localised!(
            "With this store, the pitch scores no lower than the sound article.",
            "この言葉のデータでは、宣伝になるページの点数は下がりませんでした。",
        ),
        None => localised!(
            "This store knows too little to compare the two.",
            "この言葉のデータでは、2つをくらべる手がかりが足りません。",
        ),
    }
}
