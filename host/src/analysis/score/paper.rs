//! A page's score by one of the paper's measures. The paper scores pairs of nouns only, so this is
//! the plainest extension: the mean over the page's nouns, against the query's other neighbours.

use crate::analysis::{score::verdict::Verdict, terms::passages::Wording, topic::subject::Subject};
use crate::{relatedness::Method, store::Store};

const UNDERLINES: usize = 3;
/// How many of the query's neighbours give the mean and the spread that a page is set against.
const YARDSTICK_NOUNS: usize = 64;

/// `None` if no noun of the page has a score.
pub fn judge(
    wording: &Wording,
    subject: &Subject,
    method: Method,
    store: &Store,
) -> Option<Verdict> {
    let measure = |noun| subject.counts.relatedness(noun, method, store);
    let relatedness: Vec<_> = wording.terms.iter().map(|term| measure(term.noun)).collect();
    let mut ranked: Vec<(usize, f64)> =
        relatedness.iter().enumerate().filter_map(|(term, &value)| Some((term, value?))).collect();
    ranked.sort_by(|a, b| a.1.total_cmp(&b.1));

    let neighbours: Vec<f64> =
        subject.counts.spread_of_scored(YARDSTICK_NOUNS, store).filter_map(measure).collect();
    let usual = mean(neighbours.iter().copied())?;
    let spread =
        mean(neighbours.iter().map(|value| (value - usual).powi(2)))?.sqrt().max(f64::EPSILON);
    let standing = (mean(ranked.iter().map(|&(_, value)| value))? - usual) / spread;

    let stretch_means = wording.stretches.iter().enumerate().filter_map(|(index, stretch)| {
        Some((index, mean(stretch.iter().filter_map(|&(term, _)| relatedness[term]))?))
    });
    let (below, above) = ranked.split_at(ranked.partition_point(|&(_, value)| value < usual));
    Some(Verdict {
        fit: (0.5 + 0.5 * standing.tanh()) as f32,
        supporting: above.iter().rev().map(|&(term, _)| term).collect(),
        weak: below
            .iter()
            .take(UNDERLINES)
            .map(|&(term, _)| (term, wording.terms[term].first.clone()))
            .collect(),
        weakest_stretch: stretch_means.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index),
        relatedness,
    })
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}
