//! What a report says in words, the same in the terminal and in HTML.

use indicatif::HumanCount;

use crate::{
    analysis::{
        Band, Evidence, Finding, FindingKind, Reason, Report, Topic, Underline, UnderlineKind,
        english,
    },
    evaluation::{MIN_NOUNS, PairFigures},
    relatedness::Method,
};

pub const INDICATOR: &str = "信頼性の目安（言葉づかいから）";
pub const REASONS: &str = "What cost the points";
pub const UNDERLINED: &str = "Underlined";
pub const SUPPORTING: &str = "Supporting terms";
pub const EVIDENCE_HEADINGS: [&str; 5] =
    ["term", "relatedness", "paper's ratio", "documents", "with the topic"];

pub fn score(report: &Report) -> String {
    report.score.map_or("No score".into(), |score| format!("{score} / 100"))
}

pub fn band(band: Band) -> &'static str {
    match band {
        Band::High => "high",
        Band::Medium => "medium",
        Band::Low => "low",
    }
}

pub fn method(method: Method) -> String {
    format!("{method:?}").to_lowercase()
}

pub fn verdict(report: &Report) -> String {
    let Some(scored) = report.band else { return abstention(report).into() };
    let publisher = report.publisher.map(english::publisher).map(str::to_lowercase);
    let publisher = publisher.map(|name| format!(" The address is a {name}'s."));
    format!(
        "{scored:?}: {}.{}",
        english::band(scored).to_lowercase(),
        publisher.unwrap_or_default()
    )
}

fn abstention(report: &Report) -> &'static str {
    match report.reason {
        Some(Reason::UnknownQuery) if report.method == Method::Default => {
            "The query has no word to go by."
        }
        Some(Reason::UnknownQuery) => {
            "The store knows too little about the query. Try a commoner word, or a larger store."
        }
        Some(Reason::TooLittleText) => "The page has too little running text to judge.",
        Some(Reason::UnsupportedLanguage) => "The page is not in Japanese.",
        Some(Reason::AnotherTopic) => "The page is about another topic.",
        Some(Reason::TooLittleEvidence) | None => "Too few of the page's words are known.",
    }
}

pub fn cost(Finding { kind, points, sentences, .. }: &Finding) -> String {
    let example = match sentences {
        0 | 1 => String::new(),
        _ => format!(" (one example of {sentences} sentences)"),
    };
    format!("−{points}  {}{example}", english::finding(*kind))
}

/// What draws its line in a terminal.
pub fn underline_sign(kind: UnderlineKind) -> &'static str {
    match kind {
        UnderlineKind::Selling => "~",
        UnderlineKind::Claim => "=",
        UnderlineKind::OffTopic => ".",
    }
}

/// The underlines that no finding quotes, and every underlined word.
pub fn further_underlines(report: &Report) -> impl Iterator<Item = &Underline> {
    report.underlines.iter().filter(|Underline { place, kind }| {
        let mut quoted = report.findings.iter().flat_map(|finding| &finding.sentence);
        *kind == UnderlineKind::OffTopic
            || !quoted
                .any(|one| one.block == place.block && (one.start..one.end).contains(&place.start))
    })
}

pub fn next_step(report: &Report) -> Option<String> {
    let step = match (report.band?, report.findings.first().map(|chief| chief.kind)) {
        (_, Some(FindingKind::OffTopic)) => "Try another result.",
        _ if report.caution.is_some() => english::caution(report.caution?),
        (_, Some(FindingKind::Shop)) => {
            "A seller tells its own side. Compare with a source that sells nothing."
        }
        (Band::High, _) => {
            "Before you act on health, money or the law, compare with a second source."
        }
        (Band::Medium, _) => "Read it with care, and compare with another source.",
        (Band::Low, _) => {
            "Compare with another source before you buy, sign up or follow its advice."
        }
    };
    Some(format!("{step} Add “site:go.jp OR site:lg.jp” to your search for public bodies' pages."))
}

/// How the query was understood.
pub fn topic(topic: &Topic) -> Vec<String> {
    let mut lines = Vec::new();
    if !topic.terms.is_empty() {
        let sampled =
            if topic.sampled { "; counts with it are estimated from a sample" } else { "" };
        let documents = HumanCount(topic.documents.into());
        let counts = match &topic.counted {
            counted if counted.is_empty() => String::new(),
            counted if *counted == topic.terms => {
                format!(" (in {documents} of the store's documents{sampled})")
            }
            counted => {
                format!(" ({} in {documents} of the store's documents{sampled})", list(counted))
            }
        };
        lines.push(format!("Topic: {}{counts}.", list(&topic.terms)));
    }
    match topic.terms.first().filter(|subject| topic.unknown.contains(subject)) {
        Some(subject) => lines.push(format!(
            "Nothing is known of {subject}, so a page's fit with it is only whether it names it."
        )),
        None if topic.unknown.is_empty() => {}
        None => lines.push(format!("Too little is known of {}.", list(&topic.unknown))),
    }
    lines
}

/// The lists of bare terms that are not empty, with their headings.
pub fn term_lists(report: &Report) -> impl Iterator<Item = (&'static str, String)> {
    let unchecked: Vec<_> = report.unchecked.iter().map(|place| place.term.clone()).collect();
    [
        ("Key terms that the page never mentions", list(&report.missing)),
        ("Not checked: too little is known of them", list(&unchecked)),
    ]
    .into_iter()
    .filter(|(_, terms)| !terms.is_empty())
}

/// What limits the report.
pub fn limits(report: &Report) -> impl Iterator<Item = String> {
    let cut = "The page is very long, so only its first part was scored.";
    let advice = fetch_advice(report.starter_only, report.method, &report.topic);
    [report.truncated.then(|| cut.into()), advice, Some(english::CAVEAT.into())]
        .into_iter()
        .flatten()
}

/// Only where a larger store would help: with an unknown word, and with the paper's measures.
pub fn fetch_advice(is_starter_only: bool, method: Method, topic: &Topic) -> Option<String> {
    let would_help = method != Method::Default || !topic.unknown.is_empty();
    let command = mayutsuba_installer::own_command("store fetch");
    (is_starter_only && would_help)
        .then(|| format!("A store of Wikipedia knows more words: {command}"))
}

/// The cells under [`EVIDENCE_HEADINGS`].
pub fn evidence(term: &str, evidence: &Evidence) -> Vec<String> {
    let count = |count: u32| HumanCount(count.into()).to_string();
    let Evidence { relatedness, ratio, documents, together } = *evidence;
    vec![term.into(), number(relatedness, 2), number(ratio, 2), count(documents), count(together)]
}

/// The paper's headline result.
pub fn contest(PairFigures { ratio_beats_logp, queries_compared, .. }: &PairFigures) -> String {
    match queries_compared {
        0 => format!(
            "No query has {MIN_NOUNS} nouns that ratio scores, so ratio and logp meet only on all pairs"
        ),
        _ => format!("ratio beats logp on {ratio_beats_logp} of {queries_compared} queries"),
    }
}

pub fn number(value: Option<f64>, decimals: usize) -> String {
    value.map_or("-".into(), |value| format!("{value:.decimals$}"))
}

pub fn list(terms: &[String]) -> String {
    terms.join("、")
}
