//! Linear models over named features.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::rows;

/// Each has a name, and one value or a whole vector.
#[derive(Debug, Clone, Default)]
pub struct Features(pub Vec<Feature>);

pub type Feature = (Cow<'static, str>, SmallVec<[f32; 1]>);

impl Features {
    pub fn add(&mut self, name: impl Into<Cow<'static, str>>, value: impl Into<f32>) {
        self.0.push((name.into(), smallvec![value.into()]));
    }

    /// A fact that holds.
    pub fn flag(&mut self, name: impl Into<Cow<'static, str>>) {
        self.add(name, 1.0_f32);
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
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
