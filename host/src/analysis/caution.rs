//! Whether a search, or else its page, is about health or money.

use super::{
    Caution,
    model::{Features, Weights},
};
use crate::vectors::Direction;

pub const CAUTIONS: [Caution; 2] = [Caution::Health, Caution::Money];

/// The mean word vectors of a query and of a page. They never enter the score.
pub struct Gist {
    pub query: Option<Direction>,
    pub page: Option<Direction>,
}

impl Gist {
    /// The query's, and then the page's.
    pub fn signals(&self) -> impl Iterator<Item = Features> {
        let both = [("query", self.query), ("page", self.page)].into_iter();
        both.filter_map(|(name, direction)| Some(Features::of_vector(name, &direction?)))
    }

    pub(super) fn caution(&self, weights: &Weights) -> Option<Caution> {
        self.signals().find_map(|signals| {
            let each = CAUTIONS.map(|caution| (caution, weights.log_odds(&signals.of(caution))));
            let likeliest = each.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
            likeliest.filter(|&(_, log_odds)| log_odds > 0.0).map(|(caution, _)| caution)
        })
    }
}
