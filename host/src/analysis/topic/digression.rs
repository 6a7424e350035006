//! The signals of whether a passage has left the subject of the rest of its page.

use std::{array::from_fn, ops::Range};

use super::TermFit;
use crate::{
    analysis::{
        model::Features,
        terms::{Mention, Term, Vocabulary},
    },
    vectors::{Direction, Sum},
};

/// A passage is so many mentions, two or three sentences, and the next starts this much later.
const MENTIONS: usize = 20;
const STRIDE: usize = 5;
/// A digression may run on this far, and its own words must not vouch for it.
const NEARBY: usize = 20;
/// The signals of a passage, each with the name of its mean over the page.
const SIGNALS: [[&str; 2]; 6] = [
    ["digression: relatedness", "digression: typical relatedness"],
    ["digression: likeness to the rest", "digression: typical likeness to the rest"],
    ["digression: recurring terms", "digression: typical recurring terms"],
    ["digression: cohesion", "digression: typical cohesion"],
    ["digression: rarity", "digression: typical rarity"],
    ["digression: verbs", "digression: typical verbs"],
];

pub struct Passage {
    /// In the text.
    pub tokens: Range<usize>,
    pub signals: Features,
    pub(in crate::analysis) mentions: Range<usize>,
    /// What the rest of the page is about.
    pub(in crate::analysis) rest: Direction,
}

/// None on a page too short to have a rest.
pub fn passages(vocabulary: &Vocabulary, fits: &[TermFit]) -> Vec<Passage> {
    let count = vocabulary.mentions.len();
    if count < 3 * MENTIONS {
        return Vec::new();
    }
    let page = Page::of(vocabulary, fits);
    let starts = (0..count - MENTIONS).step_by(STRIDE).chain([count - MENTIONS]);
    let measured: Vec<_> =
        starts.filter_map(|start| page.measure(start..start + MENTIONS)).collect();

    // Some pages wander throughout, so each passage is set against its page's mean.
    let typical: [f32; SIGNALS.len()] = from_fn(|signal| {
        measured.iter().map(|(_, values)| values[signal]).sum::<f32>() / measured.len() as f32
    });
    let with_signals = |(mut passage, values): (Passage, [f32; SIGNALS.len()])| {
        passage.signals.0.reserve(1 + 2 * SIGNALS.len());
        passage.signals.flag("digression: passage");
        for (signal, [name, typical_name]) in SIGNALS.into_iter().enumerate() {
            passage.signals.add(name, values[signal]);
            passage.signals.add(typical_name, typical[signal]);
        }
        passage
    };
    measured.into_iter().map(with_signals).collect()
}

struct Page<'a> {
    vocabulary: &'a Vocabulary,
    fits: &'a [TermFit],
    /// Each term's first and last mention.
    reach: Vec<(usize, usize)>,
    whole: Sum,
}

impl<'a> Page<'a> {
    fn of(vocabulary: &'a Vocabulary, fits: &'a [TermFit]) -> Self {
        let mut reach = vec![(usize::MAX, 0); vocabulary.terms.len()];
        for (at, mention) in vocabulary.mentions.iter().enumerate() {
            reach[mention.term] = (reach[mention.term].0.min(at), at);
        }
        Self { vocabulary, fits, reach, whole: sum(vocabulary, &vocabulary.mentions) }
    }

    fn measure(&self, inside: Range<usize>) -> Option<(Passage, [f32; SIGNALS.len()])> {
        let (terms, mentions) = (&self.vocabulary.terms, &self.vocabulary.mentions[inside.clone()]);
        let own = sum(self.vocabulary, mentions);
        let rest = Sum(from_fn(|at| self.whole.0[at] - own.0[at])).direction()?;
        let own = own.direction()?;
        let total: f32 = mentions.iter().map(|mention| terms[mention.term].weight).sum();
        let mean = |value: &dyn Fn(usize) -> f32| {
            mentions.iter().map(|m| terms[m.term].weight * value(m.term)).sum::<f32>() / total
        };
        let recurs = |term: usize| {
            let (first, last) = self.reach[term];
            first + NEARBY < inside.start || last >= inside.end + NEARBY
        };
        // In the order of `SIGNALS`, each scaled to a spread of about 1.
        let values = [
            mean(&|term| self.fits[term].relatedness),
            5.0 * own.cosine(&rest),
            5.0 * mean(&|term| recurs(term).into()),
            5.0 * mean(&|term| terms[term].direction().map_or(0.0, |word| word.cosine(&own))),
            total / MENTIONS as f32,
            5.0 * mean(&|term| terms[term].kind.is_inflected().into()),
        ];
        let tokens = mentions[0].tokens.start..mentions[MENTIONS - 1].tokens.end;
        Some((Passage { tokens, signals: Features::default(), mentions: inside, rest }, values))
    }
}

fn sum(vocabulary: &Vocabulary, mentions: &[Mention]) -> Sum {
    let terms = mentions.iter().map(|mention| &vocabulary.terms[mention.term]);
    let weighted =
        |term: &Term| Some((term.direction()?, term.weight / (term.mentions as f32).sqrt()));
    terms.filter_map(weighted).collect()
}
