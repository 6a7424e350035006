//! Fits the weights of the signals: the intents of sentences and pages, cautions, wares and topic fit.

use mayutsuba::{
    analysis::{
        Caution,
        caution::CAUTIONS,
        model::Weights,
        persuasion::{Context, PAGE_INTENTS, Persuasion, PhraseTable, SENTENCE_INTENTS},
        score::ware_signals,
        topic::NAMING,
    },
    evaluation::Label,
    language::{Language, fold},
};

use crate::{
    examples::{Example, Page, Sentence},
    regression::Named,
};

const RIDGE: f32 = 0.3;
/// Written pages are easier than real ones, and would make the model too sure of itself.
const WRITTEN_WEIGHT: f32 = 0.3;
/// What a page counts for that was labelled by how it was put together.
const CONSTRUCTED_WEIGHT: f32 = 0.5;
/// A search engine seldom returns a page on something else, so these count for little: a page
/// under another's query, one with its title replaced, and one of those on a neighbouring subject.
const OFF_TOPIC_WEIGHT: f32 = 0.15;
const IMPOSTOR_WEIGHT: f32 = 0.3;
const NEIGHBOUR_WEIGHT: f32 = 0.03;
/// The labelled queries were written from their pages, and so share their words too often. Each
/// page counts this much again as if it had none of them.
const OTHER_WORDS_WEIGHT: f32 = 0.05;
/// The real sets have no sound article with one pitch in it. So written ones count in full,
/// and more are put together from parts.
const GRAFT_WEIGHT: f32 = 0.04;
/// The labelled sets have more dubious pages than a reader meets.
const DUBIOUS_WEIGHT: f32 = 0.7;

fn weight(example: &Example) -> f32 {
    match example.page.label {
        _ if example.is_written => WRITTEN_WEIGHT,
        Some(_) => 1.0,
        None => CONSTRUCTED_WEIGHT,
    }
}

/// Each page with a table that never saw its owner.
pub type Unseen<'a> = (&'a Page<'a>, &'a PhraseTable);

pub fn voice(pages: &[Unseen]) -> Weights {
    let mut regression = Named::default();
    for (page, table) in pages {
        let weigh = |sentence: &Sentence| table.log_odds(table.find(&sentence.phrases).collect());
        let log_odds: Vec<_> = page.sentences.iter().map(weigh).collect();
        for (sentence, context) in page.sentences.iter().zip(Context::of_each(&log_odds)) {
            let Some(letter) = sentence.letter else { continue };
            regression.classify(&context.signals(), &SENTENCE_INTENTS, letter.intent(), 1.0);
        }
    }
    regression.fit(RIDGE)
}

pub fn intents(pages: &[Unseen], voice: &Weights) -> Weights {
    let mut regression = Named::default();
    for &(page @ Page { example, .. }, table) in pages {
        let is_dubious = example.page.label == Some(Label::Dubious);
        let mut learn = |sentences: Vec<&Sentence>, weight: f32| {
            let phrases = sentences.iter().map(|sentence| &sentence.phrases[..]);
            let signals = Persuasion::of(phrases, table, voice).signals();
            let weight = weight * if is_dubious { DUBIOUS_WEIGHT } else { 1.0 };
            regression.classify(&signals, &PAGE_INTENTS, example.intent(), weight);
        };
        let own_weight = if example.page.kind == "drift" { 1.0 } else { weight(example) };
        learn(page.sentences.iter().collect(), own_weight);
        if let Some(grafted) = page.grafted_on(pages.iter().map(|&(other, _)| other)) {
            learn(grafted, GRAFT_WEIGHT);
        }
    }
    regression.fit(RIDGE)
}

pub fn caution(pages: &[&Page]) -> Weights {
    let mut regression = Named::default();
    for Page { example, .. } in pages {
        let own = match example.page.topic.as_str() {
            "health" | "diet" => Some(Caution::Health),
            "money" | "work" => Some(Caution::Money),
            // Some of these deserve one, and some do not.
            "beauty" | "child" | "law" | "" => continue,
            _ => None,
        };
        for signals in example.measured.gist.signals() {
            regression.classify(&signals, &CAUTIONS, own, weight(example));
        }
    }
    regression.fit(RIDGE)
}

/// Each row of `table` is yes or no, and a noun.
pub fn ware(table: &str, language: Language) -> Weights {
    let mut regression = Named::default();
    for (answer, noun) in table.lines().filter_map(|row| row.split_once('\t')) {
        if let Some(word) = language.vectors().word(&fold(noun)) {
            regression.decide(&ware_signals(word.direction()), answer == "yes", 1.0);
        }
    }
    regression.fit(RIDGE)
}

pub fn topic_fit<'a>(pages: impl Iterator<Item = &'a Example<'a>>) -> Weights {
    let mut regression = Named::default();
    for example in pages.filter(|example| example.page.foreign_blocks.is_none()) {
        let (page, weight) = (example.page, weight(example));
        let Some(fit) = &example.measured.fit else { continue };
        match (page.label, page.kind.as_str()) {
            (Some(Label::Dubious), _) => {}
            (None, "neighbour") => regression.decide(fit, false, NEIGHBOUR_WEIGHT * weight),
            (None, _) if !page.is_sound() => {
                regression.decide(fit, false, IMPOSTOR_WEIGHT * weight)
            }
            _ => {
                regression.decide(fit, true, weight);
                let mut unnamed = fit.clone();
                unnamed.0.retain(|(name, _)| !name.ends_with(NAMING));
                if unnamed.0.len() < fit.0.len() {
                    regression.decide(&unnamed, true, OTHER_WORDS_WEIGHT * weight);
                }
            }
        }
        if let Some(fit) = &example.fit_under_wrong_query {
            // Of a subject that nothing knows, the page's naming it is all that there is to go by.
            let is_unknown = fit.0.iter().all(|(name, _)| !name.ends_with(NAMING));
            regression.decide(
                fit,
                false,
                if is_unknown { weight } else { OFF_TOPIC_WEIGHT * weight },
            );
        }
    }
    regression.fit(RIDGE)
}
