//! Linear models over named features.

use std::{borrow::Cow, fmt::Debug};

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::rows;
use crate::vectors::Direction;

/// Each has a name, and one value or a whole vector.
#[derive(Debug, Clone, Default)]
pub struct Features(pub Vec<Feature>);

pub type Feature = (Cow<'static, str>, SmallVec<[f32; 1]>);

impl Features {
    /// A word vector, and a bias to go with it.
    pub fn of_vector(name: &str, direction: &Direction) -> Self {
        let vector = (format!("{name}'s vector").into(), direction.coordinates()[..].into());
        Self(vec![(format!("any {name}").into(), smallvec![1.0]), vector])
    }

    pub fn add(&mut self, name: impl Into<Cow<'static, str>>, value: impl Into<f32>) {
        self.0.push((name.into(), smallvec![value.into()]));
    }

    /// A fact that holds.
    pub fn flag(&mut self, name: impl Into<Cow<'static, str>>) {
        self.add(name, 1.0_f32);
    }

    /// The same, named for one of several outcomes that each have their own weights.
    pub fn of(&self, outcome: impl Debug) -> Self {
        let named =
            |(name, values): &Feature| (format!("{outcome:?}: {name}").into(), values.clone());
        Self(self.0.iter().map(named).collect())
    }
}

#[derive(Clone, Default)]
pub struct Weights(pub FxHashMap<String, Vec<f32>>);

impl Weights {
    pub(super) fn parse(file: &str) -> Option<Self> {
        let row = |(name, values): (&str, &str)| {
            let values = values.split(' ').map(|value| value.parse().ok());
            Some((name.to_owned(), values.collect::<Option<_>>()?))
        };
        rows(file).map(row).collect::<Option<_>>().map(Self)
    }

    /// A feature that was never fitted counts for nothing.
    pub fn log_odds(&self, features: &Features) -> f32 {
        let weighed = |(name, values): &Feature| {
            Some(self.0.get(&**name)?.iter().zip(values).map(|(w, v)| w * v).sum::<f32>())
        };
        features.0.iter().filter_map(weighed).sum()
    }

    /// The weight of each of some single values.
    pub fn in_order(&self, features: &Features) -> Vec<f32> {
        features.0.iter().map(|(name, _)| self.0.get(&**name).map_or(0.0, |own| own[0])).collect()
    }
}

/// Of some rival outcomes, against the odds that it is none of them.
pub fn chances<const N: usize>(log_odds: [f32; N], odds_of_none: f32) -> [f32; N] {
    let odds = log_odds.map(|log_odds| log_odds.min(50.0).exp());
    let total = odds_of_none + odds.iter().sum::<f32>();
    odds.map(|odds| odds / total)
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// At most 100 to 1, since no model here is surer than that.
pub fn odds(chance: f32) -> f32 {
    chance / (1.0 - 0.99 * chance)
}
