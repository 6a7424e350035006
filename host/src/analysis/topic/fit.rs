//! The signals of whether a page as a whole is about the topic.

use super::{Naming, Subject};
use crate::{
    analysis::{
        model::Features,
        terms::{Term, Vocabulary},
    },
    relatedness::Meetings,
    store::Store,
    vectors::{Direction, Sum, Word},
};

/// How the name of one signal ends: that of the page's naming the query's words.
pub const NAMING: &str = "names the query's words";
const EVERYDAY_RANK: u32 = 60_000;
/// A noun meets the subject if they share this many times as many documents as predicted.
const CLEARLY_MORE: f32 = 1.5;
/// The more documents a subject has, the more it tells that a page's words never meet it. Past
/// this many it tells no more, so that a store larger than those fitted on is safe.
const AMPLE_DOCUMENTS: u32 = 64;

/// How one term of the page stands to the topic.
#[derive(Clone, Copy)]
pub struct TermFit {
    /// The natural log of its prediction ratio.
    pub relatedness: f32,
    /// 0 for a word of the query, and for one that nothing is known of.
    pub weight: f32,
}

impl TermFit {
    pub fn of_each(
        subject: &Subject,
        vocabulary: &Vocabulary,
        naming: &Naming,
        store: &Store,
    ) -> Vec<Self> {
        let fit = |(term, &is_own): (&Term, &bool)| Self {
            relatedness: subject.relatedness(term.direction(), term.noun, store),
            weight: if is_own { 0.0 } else { term.weight },
        };
        vocabulary.terms.iter().zip(&naming.is_own).map(fit).collect()
    }
}

/// Each is scaled to a spread of about 1, so that the fitting's penalty treats them alike.
/// There are none for a query in another language whose subject the page lacks.
pub fn fit_signals(
    subject: &Subject,
    vocabulary: &Vocabulary,
    naming: &Naming,
    fits: &[TermFit],
    store: &Store,
) -> Option<Features> {
    let mut signals = Features::default();
    let names_subject = naming.named.first().copied().unwrap_or(0.0);
    let shares = subject.profiles.iter().map(|(_, share)| share);
    let named: f32 = naming.named.iter().zip(shares).map(|(named, share)| named * share).sum();
    if subject.is_misdirected && names_subject == 0.0 {
        return None;
    }
    let Some(main) = subject.known() else {
        signals.flag("fit, unknown subject: any page");
        signals.add("fit, unknown subject: names it", 4.0 * names_subject);
        // A page may spell a name in other letters.
        signals.add("fit, unknown subject: names all of the query", 4.0 * named);
        return Some(signals);
    };

    let terms = || {
        vocabulary
            .terms
            .iter()
            .zip(fits)
            .filter(|(term, fit)| term.mentions > 0 && fit.weight > 0.0)
    };
    let weight = |term: &Term| term.weight * (term.mentions as f32).sqrt();
    let total = terms().map(|(term, _)| weight(term)).sum::<f32>() + f32::EPSILON;
    let share = |holds: &dyn Fn(&Term) -> bool| {
        terms().filter(|(term, _)| holds(term)).map(|(term, _)| weight(term)).sum::<f32>() / total
    };
    let relatedness =
        terms().map(|(term, fit)| weight(term) * fit.relatedness).sum::<f32>() / total;
    let centre = terms()
        .filter_map(|(term, _)| Some((term.direction()?, weight(term))))
        .collect::<Sum>()
        .direction();
    let centrality = |own: Option<&Direction>| {
        own.zip(centre.as_ref()).map_or(0.0, |(own, centre)| own.cosine(centre))
    };
    let topic = centrality(subject.direction.as_ref());
    let key_terms = subject.key_terms.iter().filter(|key| vocabulary.has(key.word)).count();

    let meets = |term: &Term| {
        let Meetings { seen, expected } = main.meetings(term.noun, store);
        seen > CLEARLY_MORE * expected
    };

    // A rare word's vector, or one made from parts, may be far off. Those get weights of their own.
    let is_everyday = main.keyword.word().is_some_and(|word| word.rank() < EVERYDAY_RANK);
    let known = if is_everyday { "everyday" } else { "rare" };
    let values = [
        ("any page", 1.0),
        // These two rise together. Fitted apart, one could get a weight below 0.
        ("mean relatedness and topic's centrality", relatedness + 4.0 * topic),
        (
            "terms less central than the topic",
            3.0 * share(&|term| centrality(term.direction()) < topic),
        ),
        ("terms that meet the subject", 8.0 * share(&meets)),
        ("documents", (main.counts.documents.min(AMPLE_DOCUMENTS) as f32).ln_1p() / 2.0),
        ("key terms mentioned", (key_terms as f32).ln_1p()),
        ("key terms", (subject.key_terms.len() as f32).ln_1p()),
        ("own vector", main.keyword.word().is_some_and(Word::has_own_vector).into()),
        (NAMING, 2.0 * named),
    ];
    values
        .into_iter()
        .for_each(|(name, value)| signals.add(format!("fit, {known} subject: {name}"), value));
    Some(signals)
}
