//! Word vectors in word2vec's text format to the host's.

use anyhow::{Context, Result};
use mayutsuba::vectors::{Direction, Sum};

pub fn unit(word: &str, numbers: &str) -> Result<Direction> {
    let numbers = numbers.split(' ').map(str::parse).collect::<Result<Vec<f32>, _>>()?;
    let vector = numbers.try_into().ok().and_then(|numbers| Sum(numbers).direction());
    vector.with_context(|| format!("the vector of {word} is empty, or of another length"))
}

/// Each less the mean of the first `count`, so that two words taken at random have a cosine of about 0.
pub fn centred(units: &[Direction], count: usize) -> Vec<Direction> {
    let less_mean: Sum = units[..count].iter().map(|&unit| (unit, -1.0 / count as f32)).collect();
    let centred = |unit: &Direction| {
        let mut sum = less_mean.clone();
        sum.add(unit, 1.0);
        sum.direction().unwrap_or(*unit)
    };
    units.iter().map(centred).collect()
}
