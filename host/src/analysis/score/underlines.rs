//! Which words of a drifting stretch are underlined.

use crate::analysis::{
    Result,
    score::thresholds::*,
    terms::passages::{Spot, Term, Wording},
    topic::drift::{StretchDrift, TermFacts},
    topic::key_terms::is_readable,
    topic::signals::DriftSignals,
};
use crate::{store::NounId, text::Kind};

/// A few terms from each of `stretches` that go with neither the topic nor the rest of the page.
/// `closeness` is slow, so it is asked only of those about to be underlined.
pub fn choose(
    stretches: &[usize],
    wording: &Wording,
    drifts: &[StretchDrift],
    facts: &TermFacts,
    closeness: impl Fn(NounId) -> Result<f32>,
) -> Result<Vec<(usize, Spot)>> {
    let mut weak: Vec<(usize, Spot)> = Vec::new();
    for &stretch in stretches.iter().take(UNDERLINES_A_PAGE) {
        let mut candidates: Vec<_> = (wording.stretches[stretch]
            .iter()
            .zip(&drifts[stretch].terms))
        .filter(|((term, _), signals)| is_weak(&wording.terms[*term], facts.rarity[*term], signals))
        .map(|(mention, signals)| {
            (signals.weighed() + WEAK_RARITY_BONUS * facts.rarity[mention.0], mention)
        })
        .collect();
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));

        let limit = UNDERLINES_A_PAGE.min(weak.len() + UNDERLINES_A_STRETCH);
        for (_, (term, spot)) in candidates.into_iter().take(2 * UNDERLINES_A_STRETCH) {
            // A specialist's term may never have met the topic, but it keeps the topic's company.
            if weak.len() < limit
                && weak.iter().all(|(other, _)| other != term)
                && closeness(wording.terms[*term].noun)? < WEAK_CLOSENESS
            {
                weak.push((*term, spot.clone()));
            }
        }
    }
    Ok(weak)
}

/// Modifiers count toward the score, but a reader learns nothing from seeing them.
pub fn can_be_shown(term: &Term) -> bool {
    term.kind != Kind::Modifier && is_readable(&term.name)
}

fn is_weak(term: &Term, rarity: f32, signals: &DriftSignals) -> bool {
    // One kanji has too many meanings, and a Japanese store is no judge of English words.
    can_be_shown(term)
        && term.name.chars().nth(1).is_some()
        && !term.name.is_ascii()
        && term.documents >= WEAK_DOCUMENTS
        && rarity >= WEAK_RARITY
        && signals.topic < WEAK_RELATEDNESS
        && signals.context < WEAK_CONTEXT
}
