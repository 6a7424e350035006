//! How well scores and underlines tell sound pages from the others.

use std::{collections::BTreeSet, sync::Arc};

use anyhow::{Context, Result};
use indexmap::IndexMap;
use serde::Serialize;

use super::{Label, LabelledPage, parallel::analyse_each};
use crate::{
    analysis::{Analyst, Band, Finding, FindingKind, Model, Page, Reason, Report},
    relatedness::Method,
    statistics::{auc, mean, share},
    store::Store,
};

/// What a page without a score counts as.
const ABSTAINED: u8 = 50;
/// A score has moved if it differs by more than this.
const STEADY_POINTS: f64 = 10.0;

type Figures = IndexMap<String, Option<f64>>;

#[derive(Serialize)]
pub struct PageFigures {
    pub method: Method,
    /// How many pages there are of each label, or else of each kind.
    pub kinds: IndexMap<String, usize>,
    /// For each of those, how many pages had each finding as their costliest.
    pub findings: IndexMap<String, IndexMap<FindingKind, usize>>,
    #[serde(flatten)]
    pub figures: Figures,
}

pub struct Outcome<'a> {
    pub page: &'a LabelledPage,
    pub report: Report,
    under_wrong_query: Option<f64>,
    under_reversed_query: Option<f64>,
}

pub fn evaluate_pages(
    store: &Store,
    pages: &[LabelledPage],
    method: Method,
) -> Result<PageFigures> {
    let pages: Vec<_> = pages.iter().collect();
    Ok(page_figures(
        &score_pages(store, &Model::embedded(store.language()), &pages, method)?,
        method,
    ))
}

pub fn score_pages<'a>(
    store: &Store,
    model: &Arc<Model>,
    pages: &[&'a LabelledPage],
    method: Method,
) -> Result<Vec<Outcome<'a>>> {
    analyse_each(store, model, pages, |analyst, page| {
        score(analyst, page, method)
            .with_context(|| format!("cannot score a page on {}", page.query))
    })
}

fn score<'a>(analyst: &mut Analyst, page: &'a LabelledPage, method: Method) -> Result<Outcome<'a>> {
    let read = Page::of(&page.blocks, &page.query);
    // One store serves the whole set, and can say nothing of a page in another language.
    let is_foreign = read.prose.language.is_some_and(|own| own != analyst.store().language());
    let mut score = |query: &str| match is_foreign {
        true => {
            Ok(Report { reason: Some(Reason::UnsupportedLanguage), method, ..Report::default() })
        }
        false => analyst.score(query, &read, method),
    };
    let report = score(&page.query)?;
    let words: Vec<_> = page.query.split_whitespace().rev().collect();
    let reversed = (page.label.is_some() && words.len() > 1).then(|| words.join(" "));
    let mut under = |query: &Option<String>| {
        query.as_deref().map(|query| score(query).map(|report| points(&report))).transpose()
    };
    Ok(Outcome {
        page,
        report,
        under_wrong_query: under(&page.wrong_query)?,
        under_reversed_query: under(&reversed)?,
    })
}

fn points(report: &Report) -> f64 {
    report.score.unwrap_or(ABSTAINED).into()
}

pub fn page_figures(outcomes: &[Outcome], method: Method) -> PageFigures {
    let mut groups: IndexMap<&str, Vec<&Outcome>> = IndexMap::new();
    for outcome in outcomes {
        groups.entry(outcome.page.group()).or_default().push(outcome);
    }
    groups.sort_by_key(|_, group| !group[0].page.is_sound());
    let is_labelled = outcomes.iter().all(|outcome| outcome.page.label.is_some());
    let mut figures = if is_labelled { by_label(outcomes) } else { by_kind(&groups) };

    let mut findings: IndexMap<String, IndexMap<_, _>> = IndexMap::new();
    for (&name, group) in &groups {
        for (suffix, band) in [("low", Band::Low), ("high", Band::High)] {
            let in_band = share(group.iter().map(|outcome| outcome.report.band == Some(band)));
            figures.insert(format!("{name}_{suffix}"), in_band);
        }
        let counts = findings.entry(name.into()).or_default();
        for finding in group.iter().filter_map(|outcome| outcome.report.findings.first()) {
            *counts.entry(finding.kind).or_default() += 1;
        }
    }
    if let Some((name, sound)) = groups.first() {
        let underlines = sound.iter().map(|outcome| outcome.report.underlines.len() as f64);
        figures.insert(format!("underlines_per_{name}_page"), mean(underlines));
    }
    figures.extend(of_foreign_blocks(outcomes));
    let kinds = groups.iter().map(|(&name, group)| (name.into(), group.len())).collect();
    PageFigures { method, kinds, findings, figures }
}

fn by_kind(groups: &IndexMap<&str, Vec<&Outcome>>) -> Figures {
    let scores = |group: &[&Outcome]| {
        group.iter().map(|outcome| points(&outcome.report)).collect::<Vec<_>>()
    };
    let genuine = &groups[0];
    let answered = share(genuine.iter().map(|outcome| outcome.report.score.is_some()));
    let aucs = groups
        .iter()
        .skip(1)
        .map(|(kind, group)| (format!("auc_{kind}"), auc(&scores(genuine), &scores(group))));
    [("pages_answered".into(), answered)].into_iter().chain(aucs).collect()
}

fn by_label(outcomes: &[Outcome]) -> Figures {
    type Field = fn(&LabelledPage) -> &str;
    let labelled = |label| outcomes.iter().filter(move |outcome| outcome.page.label == Some(label));
    let scores = |label, field: Field, value: &str| -> Vec<f64> {
        labelled(label).filter(|o| field(o.page) == value).map(|o| points(&o.report)).collect()
    };
    let values = |field: Field| {
        labelled(Label::Dubious)
            .map(|o| field(o.page))
            .filter(|value| !value.is_empty())
            .collect::<BTreeSet<_>>()
    };
    let within =
        |field, value| (scores(Label::Sound, field, value), scores(Label::Dubious, field, value));
    let (sound, dubious) = within(|_| "", "");

    let mut figures = Figures::from([("auc".into(), auc(&sound, &dubious))]);
    let (mut wins, mut meetings) = (0.0, 0.0);
    for (sound, dubious) in
        values(|page| &page.topic).into_iter().map(|topic| within(|page| &page.topic, topic))
    {
        let count = (sound.len() * dubious.len()) as f64;
        (wins, meetings) = (wins + count * auc(&sound, &dubious).unwrap_or(0.0), meetings + count);
    }
    figures.insert("auc_same_topic".into(), (meetings > 0.0).then(|| wins / meetings));
    for kind in values(|page| &page.kind) {
        figures.insert(
            format!("auc_{kind}"),
            auc(&sound, &scores(Label::Dubious, |page| &page.kind, kind)),
        );
    }
    for format in values(|page| &page.format) {
        let (sound, dubious) = within(|page| &page.format, format);
        figures.insert(format!("auc_{format}"), auc(&sound, &dubious));
    }
    let misplaced: Vec<_> =
        outcomes.iter().filter_map(|outcome| outcome.under_wrong_query).collect();
    let has_moved =
        |o: &Outcome| Some((o.under_reversed_query? - points(&o.report)).abs() > STEADY_POINTS);
    let rest = [
        ("auc_wrong_query", auc(&sound, &misplaced)),
        ("word_order_moves", share(outcomes.iter().filter_map(has_moved))),
        ("answered", share(outcomes.iter().map(|outcome| outcome.report.score.is_some()))),
        (
            "dubious_underlined",
            share(labelled(Label::Dubious).map(|o| !o.report.underlines.is_empty())),
        ),
    ];
    figures.extend(rest.map(|(name, figure)| (name.into(), figure)));

    let error =
        |scores: &[f64], right: f64| mean(scores.iter().map(|s| (s / 100.0 - right).powi(2)));
    let brier = error(&sound, 1.0).zip(error(&dubious, 0.0)).map(|(a, b)| f64::midpoint(a, b));
    figures.insert("brier".into(), brier);
    let accuses =
        |found: &Finding| [FindingKind::Selling, FindingKind::Claim].contains(&found.kind);
    let accused = labelled(Label::Sound).map(|o| o.report.findings.iter().any(accuses));
    figures.insert("sound_accused".into(), share(accused));
    for (kind, suffix, band) in [("warning", "low", Band::Low), ("sober", "high", Band::High)] {
        let own = outcomes.iter().filter(|outcome| outcome.page.kind == kind);
        if let Some(in_band) = share(own.map(|outcome| outcome.report.band == Some(band))) {
            figures.insert(format!("{kind}_{suffix}"), Some(in_band));
        }
    }
    figures
}

fn of_foreign_blocks(outcomes: &[Outcome]) -> Figures {
    let hits = |Outcome { page, report, .. }: &Outcome| {
        let foreign = page.foreign_blocks.as_ref()?;
        Some(report.underlines.iter().map(|found| foreign.contains(&found.place.block)).collect())
    };
    let pages: Vec<Vec<bool>> = outcomes.iter().filter_map(hits).collect();
    let precision = share(pages.concat()).or(pages.first().map(|_| 0.0));
    let found = share(pages.iter().map(|hits| hits.contains(&true)));
    Figures::from([("underline_precision".into(), precision), ("intrusions_found".into(), found)])
}
