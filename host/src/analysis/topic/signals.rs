//! What the default method measures. Its weights have the same shapes.

use serde::Serialize;

/// What is measured of a page as a whole.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct FitSignals {
    /// From the topic to the page: the mean relatedness of the page's terms, where 0 is a passage
    /// taken at random and about 1 is the store's own passages on the topic.
    pub forward: f32,
    /// From the page to the topic: how near the topic's passages come to the page.
    pub backward: f32,
    /// How well the store knows the page's wording. The better, the more a miss counts.
    pub familiarity: f32,
    /// The log of how much the store holds on the topic, which has the same effect.
    pub evidence: f32,
}

/// What is measured of a term where it stands, or of a whole stretch.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct DriftSignals {
    /// Relatedness to the topic.
    pub topic: f32,
    /// Mean relatedness to the terms of the page's other stretches.
    pub context: f32,
    /// The same, for the strongest few links only.
    pub strongest: f32,
    /// Mean relatedness to the other terms of its own stretch. A sound digression hangs together,
    /// and a pitch borrows its words from anywhere.
    pub cohesion: f32,
    /// The term is also used in another stretch.
    pub repeated: f32,
    /// The term is one that texts are about.
    pub recurrence: f32,
    /// For a stretch, from 0 to 1: how far it is from having enough terms to be judged.
    pub brevity: f32,
}
