//! Makes the table of phrases that may be underlined: those that `phrases.tsv` accepts, as
//! far as the pages bear that out.

use std::{collections::BTreeMap, fmt::Write, ops::Range};

use mayutsuba::{
    analysis::{
        UnderlineKind,
        persuasion::{MAX_MARK_TOKENS, mark_key},
    },
    text::Tokens,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::examples::{Example, Mark, Sentence};

/// A phrase that nobody marked must be on the dubious pages of so many owners.
const MIN_OWNERS: usize = 3;
/// A sound owner who uses a phrase speaks against it as much as this many dubious ones speak for it.
const SOUND_WEIGHT: f32 = 2.0;
const MIN_SURENESS: f32 = 0.25;
/// A phrase that is not marked is proposed for review from this sureness.
const PROPOSED_SURENESS: f32 = 0.65;

/// What a review said of each phrase: its kind, or `None` if a reader would not call it fair.
pub type Review<'a> = FxHashMap<&'a str, Option<UnderlineKind>>;

pub fn parse_review(table: &str) -> Review<'_> {
    let kind = |name| match name {
        "selling" => Some(UnderlineKind::Selling),
        "claim" => Some(UnderlineKind::Claim),
        _ => None,
    };
    let rows = table.lines().skip(1).filter_map(|row| row.split_once('\t'));
    rows.map(|(phrase, name)| (phrase, kind(name))).collect()
}

/// The distinct phrases of a text.
pub struct Uses<'a> {
    /// `None` for a sentence by itself.
    pub page: Option<&'a Example<'a>>,
    marked: Vec<String>,
    used: Vec<String>,
}

/// Of the phrases that were ever marked, and those that are `wanted`.
pub fn uses<'a>(
    pages: &[&'a Example],
    sentences: &'a [Sentence],
    wanted: impl Fn(&str) -> bool,
) -> Vec<Uses<'a>> {
    let of_pages = pages.iter().map(|&page| (Some(page), &page.measured.text.tokens, &page.marks));
    let texts: Vec<_> =
        of_pages.chain(sentences.iter().map(|own| (None, &own.tokens, &own.marks))).collect();
    let all: FxHashSet<String> =
        texts.iter().flat_map(|(_, tokens, marks)| marked(tokens, marks)).collect();
    let uses = |&(page, tokens, marks): &(_, &Tokens, &Vec<Mark>)| {
        let from =
            |start| (start + 1..=tokens.len()).take(MAX_MARK_TOKENS).map(move |end| start..end);
        let is_wanted = |span: &Range<usize>, key: &str| {
            all.contains(key) || !tokens[span.end - 1].kind.is_grammar() && wanted(key)
        };
        let key =
            |span: Range<usize>| mark_key(tokens, span.clone()).filter(|key| is_wanted(&span, key));
        let used: FxHashSet<_> = (0..tokens.len()).flat_map(from).filter_map(key).collect();
        Uses { page, marked: marked(tokens, marks), used: used.into_iter().collect() }
    };
    texts.iter().map(uses).collect()
}

/// 必ず治りました is 必ず治る.
fn marked(tokens: &Tokens, marks: &[Mark]) -> Vec<String> {
    let is_ending =
        |&at: &usize| ["ます", "まし", "です", "でし", "た"].contains(&tokens.surface(at..at + 1));
    let key = |(span, _): &Mark| {
        let endings = span.clone().skip(1).rev().take_while(is_ending).count();
        mark_key(tokens, span.start..span.end - endings)
    };
    marks.iter().filter_map(key).collect()
}

#[derive(Default)]
struct Tally<'a> {
    /// A written text has it marked.
    is_marked: bool,
    /// The owners who use it. A sentence by itself is its own.
    dubious: FxHashSet<Result<&'a str, usize>>,
    sound: FxHashSet<Result<&'a str, usize>>,
}

impl Tally<'_> {
    fn sureness(&self) -> f32 {
        let [dubious, sound] = [&self.dubious, &self.sound].map(|owners| owners.len() as f32);
        (dubious + 1.0) / (dubious + SOUND_WEIGHT * sound + 1.5)
    }
}

fn tally<'a>(texts: impl Iterator<Item = &'a Uses<'a>>) -> BTreeMap<&'a str, Tally<'a>> {
    let mut tallies: FxHashMap<&str, Tally> = FxHashMap::default();
    for (index, Uses { page, marked, used }) in texts.enumerate() {
        let is_sound = page.map_or(marked.is_empty(), |page| page.intent().is_none());
        let owner = page.map(|example| example.page.owner.as_str()).ok_or(index);
        for key in used {
            let tally = tallies.entry(key).or_default();
            if is_sound { &mut tally.sound } else { &mut tally.dubious }.insert(owner);
            tally.is_marked |= marked.contains(key);
        }
    }
    tallies.into_iter().collect()
}

pub fn write<'a>(texts: impl Iterator<Item = &'a Uses<'a>>, review: &Review) -> String {
    let mut file = String::from("phrase\tkind\tsureness\n");
    for (key, tally) in tally(texts) {
        let kind = review.get(key).copied().flatten();
        let is_attested = tally.is_marked || tally.dubious.len() >= MIN_OWNERS;
        if let Some(kind) = kind.filter(|_| is_attested && tally.sureness() >= MIN_SURENESS) {
            let kind = if kind == UnderlineKind::Claim { "claim" } else { "selling" };
            let _ = writeln!(file, "{key}\t{kind}\t{:.2}", tally.sureness());
        }
    }
    file
}

/// The phrases that are marked or that dubious owners share, and that have not been reviewed.
pub fn proposals<'a>(texts: &'a [Uses], review: &Review) -> Vec<&'a str> {
    let is_proposed = |(key, tally): &(&str, Tally)| {
        let is_shared = tally.dubious.len() > MIN_OWNERS && tally.sureness() >= PROPOSED_SURENESS;
        !review.contains_key(key)
            && (is_shared || tally.is_marked && tally.sureness() >= MIN_SURENESS)
    };
    tally(texts.iter()).into_iter().filter(is_proposed).map(|(key, _)| key).collect()
}
