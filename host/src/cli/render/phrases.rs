//! What a report says in words, the same in the terminal and in HTML.

use indicatif::HumanCount;

use super::japanese;
use crate::{
    analysis::{
        Band, Evidence, Finding, FindingKind, Reason, Report, Topic, Underline, UnderlineKind,
        english,
    },
    cli::setup::language::{self, IS_JAPANESE, localised},
    evaluation::{MIN_NOUNS, PairFigures},
    language::Language,
    relatedness::Method,
};

/// What `english` or `japanese` calls it, by the locale.
macro_rules! called {
    ($($item:tt)+) => {
        if *IS_JAPANESE { japanese::$($item)+ } else { english::$($item)+ }
    };
}

/// What the score is called, and in which language. On a Japanese page it keeps its Japanese name.
pub fn indicator(report: &Report) -> (&'static str, Language) {
    match *IS_JAPANESE || report.language == Some(Language::Ja) {
        true => ("信頼性の目安（言葉づかいから）", Language::Ja),
        false => ("Credibility cue (from the wording)", Language::En),
    }
}

pub fn reasons_heading() -> String {
    localised!("What cost the points", "点数が下がった理由")
}

pub fn underlined_heading() -> String {
    localised!("Underlined", "線を引いたところ")
}

pub fn supporting_heading() -> String {
    localised!("Supporting terms", "話題に合う言葉")
}

pub fn evidence_headings() -> [&'static str; 5] {
    match *IS_JAPANESE {
        true => ["言葉", "関連度", "予測比", "資料の数", "話題と一緒"],
        false => ["term", "relatedness", "paper's ratio", "documents", "with the topic"],
    }
}

pub fn score(report: &Report) -> String {
    report.score.map_or(localised!("No score", "採点なし"), |score| format!("{score} / 100"))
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
    let Some(scored) = report.band else { return abstention(report) };
    let address = report.publisher.map_or(String::new(), |publisher| {
        let name = called!(publisher(publisher)).to_lowercase();
        localised!(" The address is a {name}'s.", "{name}のアドレスです。")
    });
    let meaning = called!(band(scored)).to_lowercase();
    localised!("{scored:?}: {meaning}.{address}", "{meaning}。{address}")
}

fn abstention(report: &Report) -> String {
    match report.reason {
        Some(Reason::UnknownQuery) if report.method == Method::Default => {
            localised!("The query has no word to go by.", "話題に言葉が入っていません。")
        }
        Some(Reason::UnknownQuery) => localised!(
            "The store knows too little about the query. Try a commoner word, or a larger store.",
            "この話題の手がかりが足りません。もっとよく使われる言葉か、大きな言葉のデータでお試しください。",
        ),
        Some(Reason::TooLittleText) => localised!(
            "The page has too little running text to judge.",
            "文章が少なく、判断できません。",
        ),
        Some(Reason::UnsupportedLanguage) => localised!(
            "The page is not in English or Japanese.",
            "日本語や英語のページではないようです。",
        ),
        Some(Reason::AnotherTopic) => {
            localised!("The page is about another topic.", "別の話題のページです。")
        }
        Some(Reason::TooLittleEvidence) | None => localised!(
            "Too few of the page's words are known.",
            "点数を出すには手がかりが足りません。",
        ),
    }
}

pub fn cost(Finding { kind, points, sentences, .. }: &Finding) -> String {
    let example = match sentences {
        0 | 1 => String::new(),
        _ => localised!(
            " (one example of {sentences} sentences)",
            "（同じような文{sentences}件のうちの一例です）",
        ),
    };
    let finding = called!(finding(*kind));
    localised!("−{points}  {finding}{example}", "−{points}点  {finding}{example}")
}

pub fn underline(kind: UnderlineKind) -> &'static str {
    called!(underline(kind))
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
        (_, Some(FindingKind::OffTopic)) => {
            localised!("Try another result.", "ほかの検索結果を開いてみてください。")
        }
        _ if report.caution.is_some() => called!(caution(report.caution?)).into(),
        (_, Some(FindingKind::Shop)) => localised!(
            "A seller tells its own side. Compare with a source that sells nothing.",
            "売り手ではない立場の情報ともくらべましょう。",
        ),
        (Band::High, _) => localised!(
            "Before you act on health, money or the law, compare with a second source.",
            "健康やお金、法律にかかわることは、ほかの情報でも確かめましょう。",
        ),
        (Band::Medium, _) => localised!(
            "Read it with care, and compare with another source.",
            "うのみにせず、ほかの情報とくらべましょう。",
        ),
        (Band::Low, _) => localised!(
            "Compare with another source before you buy, sign up or follow its advice.",
            "買う、登録する、試す前に、ほかの情報で確かめましょう。",
        ),
    };
    let sites = report.language?.public_sites.join(" OR site:");
    Some(localised!(
        "{step} Add “site:{sites}” to your search for public bodies' pages.",
        "{step}公的機関のサイトで検索するには、検索語に「site:{sites}」を加えます。",
    ))
}

/// How the query was understood.
pub fn topic(topic: &Topic) -> Vec<String> {
    let mut lines = Vec::new();
    let [terms, counted, unknown] =
        [&topic.terms, &topic.counted, &topic.unknown].map(|terms| list(terms));
    if !terms.is_empty() {
        let sampled = match topic.sampled {
            true => localised!(
                "; counts with it are estimated from a sample",
                "。一緒に出てくる件数は推定です",
            ),
            false => String::new(),
        };
        let documents = HumanCount(topic.documents.into());
        let counts = if counted.is_empty() {
            String::new()
        } else if counted == terms {
            localised!(
                " (in {documents} of the store's documents{sampled})",
                "（含む資料は{documents}件{sampled}）",
            )
        } else {
            localised!(
                " ({counted} in {documents} of the store's documents{sampled})",
                "（「{counted}」を含む資料は{documents}件{sampled}）",
            )
        };
        lines.push(localised!("Topic: {terms}{counts}.", "話題：{terms}{counts}"));
    }
    match topic.terms.first().filter(|subject| topic.unknown.contains(subject)) {
        Some(subject) => lines.push(localised!(
            "Nothing is known of {subject}, so a page's fit with it is only whether it names it.",
            "「{subject}」は知らない言葉のため、話題に合うかどうかは、この名前がページに出てくるかだけで見ています。",
        )),
        None if unknown.is_empty() => {}
        None => lines.push(localised!(
            "Too little is known of {unknown}.",
            "検索語のうち、知らない言葉：{unknown}",
        )),
    }
    lines
}

/// The lists of bare terms that are not empty, with their headings.
pub fn term_lists(report: &Report) -> impl Iterator<Item = (String, String)> {
    let unchecked: Vec<_> = report.unchecked.iter().map(|place| place.term.clone()).collect();
    let headings = [
        localised!("Key terms that the page never mentions", "このページにない重要語"),
        localised!("Not checked: too little is known of them", "調べられなかった言葉"),
    ];
    let lists = headings.into_iter().zip([list(&report.missing), list(&unchecked)]);
    lists.filter(|(_, terms)| !terms.is_empty())
}

/// What limits the report.
pub fn limits(report: &Report) -> impl Iterator<Item = String> {
    let cut = localised!(
        "The page is very long, so only its first part was scored.",
        "とても長いページのため、はじめの部分だけを調べました。",
    );
    let advice =
        |language| fetch_advice(language, report.starter_only, report.method, &report.topic);
    [
        report.truncated.then_some(cut),
        report.language.and_then(advice),
        Some(called!(CAVEAT).into()),
    ]
    .into_iter()
    .flatten()
}

/// Only where a larger store would help: with an unknown word, and with the paper's measures.
pub fn fetch_advice(
    language: Language,
    is_starter_only: bool,
    method: Method,
    topic: &Topic,
) -> Option<String> {
    let would_help = method != Method::Default || !topic.unknown.is_empty();
    let command = mayutsuba_installer::own_command(&language.arguments("store fetch"));
    let name = language::name(language);
    (is_starter_only && would_help).then(|| {
        localised!(
            "A store of Wikipedia knows more words: {command}",
            "{name}版ウィキペディアの言葉を追加できます: {command}",
        )
    })
}

/// The cells under [`evidence_headings`].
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

fn list(terms: &[String]) -> String {
    let is_wide = |term: &String| console::measure_text_width(term) > term.chars().count();
    terms.join(if terms.iter().any(is_wide) { "、" } else { ", " })
}
