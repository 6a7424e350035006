//! What a method concludes about a page, before it is put into words.

use crate::analysis::terms::passages::Spot;

pub struct Verdict {
    /// From 0 to 1.
    pub fit: f32,
    /// For each of the page's terms, by the method.
    pub relatedness: Vec<Option<f64>>,
    /// The terms that speak for the page, strongest first.
    pub supporting: Vec<usize>,
    /// The terms to underline, weakest first.
    pub weak: Vec<(usize, Spot)>,
    pub weakest_stretch: Option<usize>,
}
