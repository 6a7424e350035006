//! Unit vectors in a byte a dimension, and their sums.

pub const DIMENSIONS: usize = 300;
/// What a coordinate of 1 would be. Hardly any of a unit vector's reaches a third of that.
const SCALE: f32 = 400.0;

/// A unit vector. Each byte is signed.
#[derive(Clone, Copy)]
pub struct Direction(pub [u8; DIMENSIONS]);

impl Direction {
    pub fn cosine(&self, other: &Self) -> f32 {
        let product = |(&a, &b): (&u8, &u8)| i32::from(a as i8) * i32::from(b as i8);
        self.0.iter().zip(&other.0).map(product).sum::<i32>() as f32 / (SCALE * SCALE)
    }

    pub fn coordinates(&self) -> [f32; DIMENSIONS] {
        self.0.map(|byte| f32::from(byte as i8) * SCALE.recip())
    }
}

#[derive(Clone)]
pub struct Sum(pub [f32; DIMENSIONS]);

impl Sum {
    pub const ZERO: Self = Self([0.0; DIMENSIONS]);

    pub fn add(&mut self, direction: &Direction, weight: f32) {
        for (total, coordinate) in self.0.iter_mut().zip(direction.coordinates()) {
            *total += weight * coordinate;
        }
    }

    /// `None` if nothing was added.
    pub fn direction(&self) -> Option<Direction> {
        let length = self.0.iter().map(|total| total * total).sum::<f32>().sqrt();
        let byte = |total: f32| (total * (SCALE / length) + 0.5_f32.copysign(total)) as i8 as u8;
        (length > 1e-3).then(|| Direction(self.0.map(byte)))
    }
}

impl FromIterator<(Direction, f32)> for Sum {
    fn from_iter<I: IntoIterator<Item = (Direction, f32)>>(weighted: I) -> Self {
        let mut sum = Self::ZERO;
        weighted.into_iter().for_each(|(direction, weight)| sum.add(&direction, weight));
        sum
    }
}
