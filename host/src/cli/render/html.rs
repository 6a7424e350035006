//! Scored pages as one HTML file, which runs no script and loads nothing.

use std::collections::BTreeSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Scored, phrases};
use crate::{
    analysis::{PageTerm, Place, Report, Underline, UnderlineKind, english},
    cli::setup::language::{self, localised},
    language::Language,
};

/// A page as it is shown.
pub struct Column<'a> {
    pub title: &'a str,
    pub page: &'a Scored<'a>,
}

/// One page stands beside its findings. Several stand side by side, each above its own.
pub fn document(query: &str, columns: &[Column]) -> String {
    let reports = || columns.iter().map(|column| &column.page.report).take(1);
    let page = html! {
        (DOCTYPE)
        html lang=(language::of_reader().code) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (query) " · mayutsuba" }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                header {
                    @for (name, language) in reports().map(phrases::indicator) {
                        p { "mayutsuba · " span lang=(language.code) { (name) } }
                    }
                    h1 lang=(Language::of_query(query).code) { (query) }
                    @for line in reports().flat_map(|report| phrases::topic(&report.topic)) { p { (line) } }
                }
                main.single[columns.len() == 1] {
                    @for column in columns { section { (verdict(column)) (text(column)) (findings(column)) } }
                }
                footer { @for limit in reports().flat_map(phrases::limits) { p { (limit) } } }
            }
        }
    };
    page.into_string()
}

fn verdict(Column { title, page: Scored { report, .. } }: &Column) -> Markup {
    html! {
        div.verdict.(report.band.map_or("none", phrases::band)) {
            strong { (phrases::score(report)) }
            div { h2 { (title) } p { (phrases::verdict(report)) } }
        }
    }
}

fn text(Column { title, page: Scored { blocks, report } }: &Column) -> Markup {
    let cited = || report.findings.iter().flat_map(|finding| &finding.sentence);
    // A pitch may stand outside the main text.
    let marked_places = report.underlines.iter().map(|underline| &underline.place).chain(cited());
    let shown: BTreeSet<_> =
        marked_places.map(|place| place.block).chain(report.main_blocks.iter().copied()).collect();
    html! {
        article {
            @for block in shown {
                @let is_cited = cited().any(|sentence| sentence.block == block);
                div.cited[is_cited] id=[is_cited.then(|| anchor(title, block))] {
                    p lang=(lang(report)) { (marked(&blocks[block].text, block, report)) }
                }
            }
        }
    }
}

/// Of the page. An empty one says that it is unknown.
fn lang(report: &Report) -> &str {
    report.language.map_or("", |language| language.code)
}

/// Several pages may share the document, and their titles differ.
fn anchor(title: &str, block: usize) -> String {
    format!("block-{:x}-{block}", crc32fast::hash(title.as_bytes()))
}

/// A block's text, with its underlines, and its supporting terms in bold.
fn marked(text: &str, block: usize, report: &Report) -> Markup {
    let supporting = report.supporting.iter().map(|term| (&term.place, None));
    let underlines =
        report.underlines.iter().map(|underline| (&underline.place, Some(underline.kind)));
    let mut places: Vec<_> = underlines.filter(|(place, _)| place.block == block).collect();
    let is_free = |place: &Place, taken: &[(&Place, _)]| {
        taken.iter().all(|(other, _)| other.end <= place.start || place.end <= other.start)
    };
    for term in supporting {
        if term.0.block == block && is_free(term.0, &places) {
            places.push(term);
        }
    }
    places.sort_by_key(|(place, _)| place.start);

    let units: Vec<u16> = text.encode_utf16().collect();
    let ends: Vec<usize> =
        [0].into_iter().chain(places.iter().map(|(place, _)| place.end)).collect();
    html! {
        @for ((place, kind), &from) in places.iter().zip(&ends) {
            (String::from_utf16_lossy(&units[from..place.start]))
            @if let Some(kind) = kind { (underlined(*kind, &place.term)) } @else { b { (place.term) } }
        }
        (String::from_utf16_lossy(&units[ends[places.len()]..]))
    }
}

fn underlined(kind: UnderlineKind, text: &str) -> Markup {
    let class = english::underline(kind).replace(' ', "-");
    html! { mark class=(class) title=(phrases::underline(kind)) { (text) } }
}

fn findings(Column { title, page: Scored { report, .. } }: &Column) -> Markup {
    html! {
        aside {
            @if !report.findings.is_empty() { h3 { (phrases::reasons_heading()) } }
            @for finding in &report.findings {
                p.cost { (phrases::cost(finding)) }
                @if let Some(Place { block, term, .. }) = &finding.sentence {
                    blockquote lang=(lang(report)) { a href={ "#" (anchor(title, *block)) } { (term) } }
                }
            }
            @for (number, Underline { place, kind }) in phrases::further_underlines(report).enumerate() {
                @if number == 0 { h3 { (phrases::underlined_heading()) } }
                p { (underlined(*kind, phrases::underline(*kind))) ": " span lang=(lang(report)) { (place.term) } }
            }
            @if let Some(step) = phrases::next_step(report) { h3 { (localised!("Next step", "次にすること")) } p { (step) } }
            @if !report.supporting.is_empty() {
                h3 { (phrases::supporting_heading()) }
                table {
                    tr { @for heading in phrases::evidence_headings() { th scope="col" { (heading) } } }
                    @for PageTerm { place, evidence } in &report.supporting {
                        tr lang=(lang(report)) { @for cell in phrases::evidence(&place.term, evidence) { td { (cell) } } }
                    }
                }
            }
            @for (heading, terms) in phrases::term_lists(report) { h3 { (heading) } p lang=(lang(report)) { (terms) } }
        }
    }
}
