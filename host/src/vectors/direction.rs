//! Unit vectors in a byte a dimension, and their sums.
//!
//! These loops are much of a page's time, so each is also compiled for AVX2, with equal results.

use std::borrow::Borrow;

use bytemuck::{Pod, Zeroable};
use multiversion::multiversion;

pub const DIMENSIONS: usize = 300;
/// What a coordinate of 1 would be. Hardly any of a unit vector's reaches a third of that.
const SCALE: f32 = 400.0;

/// A unit vector.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Direction([i8; DIMENSIONS]);

impl Direction {
    pub fn cosine(&self, other: &Self) -> f32 {
        dot(&self.0, &other.0) as f32 / (SCALE * SCALE)
    }

    pub fn coordinates(&self) -> [f32; DIMENSIONS] {
        self.0.map(|byte| f32::from(byte) * SCALE.recip())
    }
}

#[derive(Clone)]
pub struct Sum(pub [f32; DIMENSIONS]);

impl Sum {
    pub const ZERO: Self = Self([0.0; DIMENSIONS]);

    pub fn add(&mut self, direction: &Direction, weight: f32) {
        add_multiple(&mut self.0, &direction.0, weight * SCALE.recip());
    }

    /// `None` if nothing was added.
    pub fn direction(&self) -> Option<Direction> {
        let length = length(&self.0);
        (length > 1e-3).then(|| Direction(quantise(&self.0, SCALE / length)))
    }
}

impl<D: Borrow<Direction>> FromIterator<(D, f32)> for Sum {
    fn from_iter<I: IntoIterator<Item = (D, f32)>>(weighted: I) -> Self {
        let mut sum = Self::ZERO;
        weighted.into_iter().for_each(|(direction, weight)| sum.add(direction.borrow(), weight));
        sum
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn dot(a: &[i8; DIMENSIONS], b: &[i8; DIMENSIONS]) -> i32 {
    a.iter().zip(b).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}

#[multiversion(targets("x86_64+avx2"))]
fn add_multiple(totals: &mut [f32; DIMENSIONS], bytes: &[i8; DIMENSIONS], times: f32) {
    for (total, &byte) in totals.iter_mut().zip(bytes) {
        *total += times * f32::from(byte);
    }
}

/// With one running sum, each addition would wait for the last.
fn length(values: &[f32; DIMENSIONS]) -> f32 {
    const SUMS: usize = DIMENSIONS / 15;
    let mut squares = [0.0; SUMS];
    for chunk in values.as_chunks::<SUMS>().0 {
        squares.iter_mut().zip(chunk).for_each(|(sum, value)| *sum += value * value);
    }
    squares.iter().sum::<f32>().sqrt()
}

#[multiversion(targets("x86_64+avx2"))]
fn quantise(values: &[f32; DIMENSIONS], times: f32) -> [i8; DIMENSIONS] {
    // Adding 1.5 × 2²³ leaves the nearest integer in a float's low bits. A cast is not vectorised.
    const ROUNDER: f32 = 12_582_912.0;
    let mut bytes = [0; DIMENSIONS];
    for (byte, value) in bytes.iter_mut().zip(values) {
        *byte = ((times * value).clamp(-128.0, 127.0) + ROUNDER).to_bits() as i8;
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direction_is_the_nearest_unit_vector_that_bytes_can_hold() {
        let values = std::array::from_fn(|at| (at as f32 - 100.0) * 7.0);
        let length = values.iter().map(|value| value * value).sum::<f32>().sqrt();
        let coordinates = Sum(values).direction().unwrap().coordinates();
        for (coordinate, value) in coordinates.into_iter().zip(values) {
            assert!((coordinate - value / length).abs() <= 0.501 / SCALE);
        }
        assert!(Sum::ZERO.direction().is_none());
    }
}
