//! Fits the probabilities of the formula: topic fit, digression and intent.

use mayutsuba::{
    analysis::{
        model::{Features, Weights},
        score::formula::{INTENTS, WorstPassage, of_intent},
        topic::{NAMING, Passage},
    },
    evaluation::Label,
};

use crate::{examples::Example, regression::Named};

const RIDGE: f32 = 0.3;
/// Written pages are easier than real ones, and would make the model too sure of itself.
const WRITTEN_WEIGHT: f32 = 0.25;
/// What a page counts for that was labelled by how it was put together.
const CONSTRUCTED_WEIGHT: f32 = 0.5;
/// A search engine seldom returns a page on something else, so these count for little: a page
/// under another's query, one with its title replaced, and one of those on a neighbouring subject.
const OFF_TOPIC_WEIGHT: f32 = 0.08;
const IMPOSTOR_WEIGHT: f32 = 0.18;
const NEIGHBOUR_WEIGHT: f32 = 0.03;
/// The labelled queries were written from their pages, and so share their words too often. Each
/// page counts this much again as if it had none of them.
const OTHER_WORDS_WEIGHT: f32 = 0.05;
/// The labelled sets have more dubious pages than a reader meets.
const DUBIOUS_WEIGHT: f32 = 0.5;

/// Each labelled page comes with its signals of persuasion, from a table that never saw its owner.
pub fn fit(examples: &[(&Example, Option<Features>)]) -> Weights {
    let pages: Vec<_> = examples.iter().map(|&(example, _)| example).collect();
    let mut weights = intents(examples);
    weights.0.extend(topic_fit(&pages).0);
    weights.0.extend(digression(&pages).0);
    weights
}

fn weight(example: &Example) -> f32 {
    match example.page.label {
        // The real sets have no sound article with one pitch in it.
        Some(_) if example.page.foreign_blocks.is_some() => example.weight,
        _ if example.is_written => WRITTEN_WEIGHT * example.weight,
        Some(_) => example.weight,
        None => CONSTRUCTED_WEIGHT,
    }
}

fn intents(examples: &[(&Example, Option<Features>)]) -> Weights {
    let mut regression = Named::default();
    let informs = Features::default();
    for (example, signals) in examples {
        let Some(signals) = signals else { continue };
        let options = INTENTS.map(|intent| (of_intent(intent, signals), intent));
        let own = example.intent();
        let is_dubious = example.page.label == Some(Label::Dubious);
        let weight = weight(example) * if is_dubious { DUBIOUS_WEIGHT } else { 1.0 };
        let options = options.iter().map(|(features, intent)| (features, own == Some(*intent)));
        regression.choose(options.chain([(&informs, own.is_none())]), weight);
    }
    regression.fit(RIDGE)
}

fn topic_fit(pages: &[&Example]) -> Weights {
    let mut regression = Named::default();
    for example in pages.iter().filter(|example| example.page.foreign_blocks.is_none()) {
        let (page, weight) = (example.page, weight(example));
        let fit = &example.measured.fit;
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

fn digression(pages: &[&Example]) -> Weights {
    // A pitch may or may not leave the topic.
    let has_known_passages = |example: &&&Example| {
        example.page.is_sound()
            || example.page.label.is_none() && example.page.foreign_blocks.is_some()
    };
    let pages: Vec<_> = pages.iter().filter(has_known_passages).collect();
    let mut regression = Named::default();
    for example in &pages {
        for passage in &example.measured.passages {
            if let Some(is_foreign) = is_foreign(example, passage) {
                regression.decide(&passage.signals, is_foreign, weight(example));
            }
        }
    }
    let mut weights = regression.fit(RIDGE);
    let mut regression = Named::default();
    for example in pages {
        if let Some(worst) = WorstPassage::among(&example.measured.passages, &weights) {
            let is_sound = example.page.is_sound();
            regression.decide(&worst.signals, !is_sound, weight(example));
        }
    }
    weights.0.extend(regression.fit(RIDGE).0);
    weights
}

/// `None` for a passage that is so in part.
fn is_foreign(example: &Example, passage: &Passage) -> Option<bool> {
    let foreign = example.page.foreign_blocks.as_deref().unwrap_or_default();
    let text = &example.measured.text;
    let inside = passage
        .tokens
        .clone()
        .filter(|&at| foreign.contains(&text.sentence_of(at).spot.block))
        .count();
    (inside == 0 || 5 * inside >= 4 * passage.tokens.len()).then_some(inside > 0)
}
