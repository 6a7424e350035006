//! The prediction ratio in a form that survives small counts.

/// With so many meetings, seen or expected, the counts weigh as much as the prior. The passages of
/// one text are no independent witnesses, hence so many.
const EVEN_MEETINGS: f32 = 30.0;
/// Added to both counts, so that none at all has a logarithm.
const SMOOTHING: f32 = 0.5;

/// How often two nouns share a document, and how often the paper's curve predicts it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Meetings {
    pub seen: f32,
    pub expected: f32,
}

impl Meetings {
    /// The natural log of seen over expected. With no counts it is `prior`, and they overrule that
    /// as they grow.
    pub fn log_ratio(self, prior: f32) -> f32 {
        let meetings = self.seen.max(self.expected);
        let trust = meetings / (meetings + EVEN_MEETINGS);
        trust * ((self.seen + SMOOTHING) / (self.expected + SMOOTHING)).ln() + (1.0 - trust) * prior
    }
}

/// A natural log as a log to base 10, in which the paper and all reports give relatedness.
pub fn in_decades(nats: f32) -> f64 {
    f64::from(nats) / std::f64::consts::LN_10
}

#[cfg(test)]
mod tests {
    use super::Meetings;

    #[test]
    fn counts_overrule_the_prior_as_they_grow() {
        let ratio = |seen, expected| Meetings { seen, expected }.log_ratio(2.0);
        assert_eq!(ratio(0.0, 0.0), 2.0);
        assert!(ratio(1.0, 1.0) > 1.0);
        assert!(ratio(1000.0, 1000.0) < 0.1);
    }
}
