//! A report's lists of terms, which do not depend on the score.

use std::cmp::Reverse;

use super::{Measurement, verdict::Verdict};
use crate::{
    analysis::topic::{KeyTerm, Subject},
    language::fold,
};

/// A supporting term meets the topic this much more often than its frequency predicts, in nats.
const SUPPORTING_RELATEDNESS: f32 = 1.2;

pub fn term_lists(page: &Measurement, subject: &Subject) -> Verdict {
    let (terms, fits) = (&page.vocabulary.terms, &page.fits);
    let cite = |term: usize| page.cite(term, terms[term].first.clone());
    let shown =
        || (0..terms.len()).filter(|&term| terms[term].mentions > 0 && page.can_be_shown(term));
    let judged = || shown().filter(|&term| fits[term].weight > 0.0 && subject.known().is_some());

    let mut supporting: Vec<_> =
        judged().filter(|&term| fits[term].relatedness >= SUPPORTING_RELATEDNESS).collect();
    supporting.sort_by(|&a, &b| fits[b].relatedness.total_cmp(&fits[a].relatedness));
    let mut unchecked: Vec<_> = shown().filter(|&term| terms[term].weight == 0.0).collect();
    unchecked.sort_by_key(|&term| Reverse(terms[term].mentions));
    let is_missing = |key: &&KeyTerm| {
        !page.vocabulary.has(key.word) && page.text.tokens.find(&fold(key.text)).next().is_none()
    };
    let missing = subject.shown_key_terms().filter(is_missing);
    Verdict {
        supporting: supporting.into_iter().map(cite).collect(),
        least_related: page.least_related().into_iter().map(cite).collect(),
        unchecked: unchecked.into_iter().map(|term| cite(term).spot).collect(),
        nouns: judged().filter(|&term| terms[term].noun.is_some()).map(cite).collect(),
        missing: missing.map(|key| key.text.into()).collect(),
        ..Verdict::default()
    }
}
