//! Conditional logistic regression with a ridge penalty. Every model here is one: a yes or no is a
//! choice between an example's features and none.

use std::{
    borrow::Cow,
    collections::VecDeque,
    fmt::{Debug, Write},
};

use indexmap::IndexMap;
use mayutsuba::analysis::model::{Features, Weights};

const MAX_STEPS: usize = 500;
/// The search ends when a step gains less than this share of the loss.
const TOLERANCE: f64 = 1e-6;
/// How many earlier steps L-BFGS estimates the curvature from.
const MEMORY: usize = 8;

/// Columns with their values.
pub type Sparse = Vec<(u32, f32)>;

type Columns<'a> = Cow<'a, [(u32, f32)]>;

pub struct Choice<'a> {
    /// Each with whether it is right. At least one is.
    options: Vec<(Columns<'a>, bool)>,
    weight: f32,
}

impl<'a> Choice<'a> {
    pub fn binary(features: &'a [(u32, f32)], is_yes: bool, weight: f32) -> Self {
        Self { options: vec![(features.into(), is_yes), (Cow::default(), !is_yes)], weight }
    }
}

/// The weights that make the right options likeliest, less `ridge` times half their squares.
pub fn fit(choices: &[Choice], columns: usize, ridge: f32) -> Vec<f32> {
    let mut weights = vec![0.0; columns];
    let (mut loss, mut gradient) = loss_and_gradient(choices, &weights, ridge);
    let mut history: VecDeque<(Vec<f32>, Vec<f32>)> = VecDeque::new();
    for _ in 0..MAX_STEPS {
        let direction = ascent(&gradient, &history);
        let slope = f64::from(dot(&direction, &gradient));
        let attempt = |halvings| {
            let (length, mut next) = (0.5_f32.powi(halvings), weights.clone());
            add(&mut next, -length, &direction);
            let (next_loss, next_gradient) = loss_and_gradient(choices, &next, ridge);
            (next_loss < loss - 1e-4 * f64::from(length) * slope).then_some((
                next,
                next_loss,
                next_gradient,
            ))
        };
        let Some((next, next_loss, next_gradient)) = (0..20).find_map(attempt) else { break };
        let less = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a - b).collect::<Vec<_>>();
        let (step, change) = (less(&next, &weights), less(&next_gradient, &gradient));
        if dot(&step, &change) > 0.0 {
            history.push_front((step, change));
            history.truncate(MEMORY);
        }
        let gain = loss - next_loss;
        (weights, loss, gradient) = (next, next_loss, next_gradient);
        if gain < TOLERANCE * loss {
            break;
        }
    }
    weights
}

fn loss_and_gradient(choices: &[Choice], weights: &[f32], ridge: f32) -> (f64, Vec<f32>) {
    let mut loss = f64::from(0.5 * ridge * dot(weights, weights));
    let mut gradient: Vec<f32> = weights.iter().map(|weight| ridge * weight).collect();
    let mut odds = Vec::new();
    for Choice { options, weight } in choices {
        odds.clear();
        odds.extend(options.iter().map(|(features, _)| {
            let sum: f32 = features.iter().map(|&(at, value)| weights[at as usize] * value).sum();
            f64::from(sum).clamp(-300.0, 300.0).exp()
        }));
        let all: f64 = odds.iter().sum();
        let right: f64 =
            options.iter().zip(&odds).filter(|(option, _)| option.1).map(|(_, odds)| odds).sum();
        loss += f64::from(*weight) * (all / right).ln();
        for ((features, is_right), odds) in options.iter().zip(&odds) {
            let error = weight * (odds / all - f64::from(*is_right) * odds / right) as f32;
            features.iter().for_each(|&(at, value)| gradient[at as usize] += error * value);
        }
    }
    (loss, gradient)
}

/// The gradient over the curvature, by L-BFGS's two loops. `history` has the latest step first.
fn ascent(gradient: &[f32], history: &VecDeque<(Vec<f32>, Vec<f32>)>) -> Vec<f32> {
    let mut direction = gradient.to_vec();
    let mut shares = Vec::new();
    for (step, change) in history {
        shares.push(dot(step, &direction) / dot(step, change));
        add(&mut direction, -shares[shares.len() - 1], change);
    }
    let scale = match history.front() {
        Some((step, change)) => dot(step, change) / dot(change, change),
        None => dot(gradient, gradient).sqrt().max(1.0).recip(),
    };
    direction.iter_mut().for_each(|value| *value *= scale);
    for ((step, change), share) in history.iter().zip(shares).rev() {
        let correction = share - dot(change, &direction) / dot(step, change);
        add(&mut direction, correction, step);
    }
    direction
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(total: &mut [f32], times: f32, other: &[f32]) {
    total.iter_mut().zip(other).for_each(|(total, value)| *total += times * value);
}

/// A regression over named features.
#[derive(Default)]
pub struct Named {
    /// Each name's first column, and how many it has.
    columns: IndexMap<String, (usize, usize)>,
    width: usize,
    choices: Vec<Choice<'static>>,
}

impl Named {
    pub fn choose<'a>(
        &mut self,
        options: impl IntoIterator<Item = (&'a Features, bool)>,
        weight: f32,
    ) {
        let options = options
            .into_iter()
            .map(|(features, is_right)| (self.sparse(features).into(), is_right))
            .collect();
        self.choices.push(Choice { options, weight });
    }

    pub fn decide(&mut self, features: &Features, is_yes: bool, weight: f32) {
        self.choose([(features, is_yes), (&Features::default(), !is_yes)], weight);
    }

    /// Each outcome has weights of its own, against the outcome `None`.
    pub fn classify<Outcome: Debug + Copy + PartialEq>(
        &mut self,
        features: &Features,
        outcomes: &[Outcome],
        right: Option<Outcome>,
        weight: f32,
    ) {
        let named: Vec<_> = outcomes.iter().map(|outcome| features.of(outcome)).collect();
        let options = named.iter().zip(outcomes.iter().map(|&outcome| Some(outcome) == right));
        self.choose(options.chain([(&Features::default(), right.is_none())]), weight);
    }

    /// Rounded as they will be written.
    pub fn fit(&self, ridge: f32) -> Weights {
        let weights = fit(&self.choices, self.width, ridge);
        let named = self.columns.iter().map(|(name, &(start, count))| {
            let own = weights[start..start + count].iter();
            (name.clone(), own.map(|weight| (weight * 1000.0).round() / 1000.0).collect())
        });
        Weights(named.collect())
    }

    fn sparse(&mut self, features: &Features) -> Sparse {
        let mut sparse = Vec::new();
        for (name, values) in &features.0 {
            if !self.columns.contains_key(&**name) {
                self.columns.insert(name.to_string(), (self.width, values.len()));
                self.width += values.len();
            }
            sparse.extend((self.columns[&**name].0 as u32..).zip(values.iter().copied()));
        }
        sparse
    }
}

/// As the host reads them. A weight of hardly any effect is left out.
pub fn write_weights(weights: &Weights, least: f32) -> String {
    let mut rows: Vec<_> =
        weights.0.iter().filter(|(_, own)| own.iter().any(|w| w.abs() >= least)).collect();
    rows.sort_by_key(|&(name, _)| name);
    rows.iter().fold("feature\tweights\n".into(), |mut file, (name, own)| {
        let cells: Vec<_> = own.iter().map(f32::to_string).collect();
        let _ = writeln!(file, "{name}\t{}", cells.join(" "));
        file
    })
}

#[cfg(test)]
mod tests {
    use super::{Choice, fit};

    #[test]
    fn three_yeses_to_one_no_give_odds_of_three() {
        let choices = [true, true, true, false].map(|yes| Choice::binary(&[(0, 1.0)], yes, 1.0));
        assert!((fit(&choices, 1, 0.0)[0] - 3_f32.ln()).abs() < 0.01);
    }
}
