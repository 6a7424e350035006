//! The default method's weights and thresholds. `docs/method.md` says how they were fitted.

use crate::analysis::topic::signals::{DriftSignals, FitSignals};

/// The size of the store that the weights were fitted on.
pub const REFERENCE_DOCUMENTS: f32 = 300_000.0;
/// In a larger store counts shrink to that size, but no noun to fewer documents than this.
pub const UNSHRUNK_DOCUMENTS: f32 = 20.0;
/// A noun in fewer documents is listed as not checked.
pub const KNOWN_DOCUMENTS: u32 = 5;
/// A noun in fewer documents cannot stand for a topic.
pub const TOPIC_DOCUMENTS: u32 = 3;

/// Documents read for a noun of the query, and for a term of the page. More changed no figure.
pub const TOPIC_SAMPLE: usize = 2_048;
pub const TERM_SAMPLE: usize = 512;
/// Each term is compared with at most this many others, which keeps long pages linear.
pub const CONTEXT_TERMS: usize = 256;

/// A stretch ends with its paragraph once it has this many terms,
pub const SHORT_STRETCH_TERMS: usize = 5;
/// and with its sentence once it has this many.
pub const LONG_STRETCH_TERMS: usize = 32;
/// What a term of the stretch before or after counts, against one from further away.
pub const ADJACENT_SUPPORT: f32 = 0.3;

/// With less prose, or fewer known terms, there is no score.
pub const MIN_PROSE_CHARS: usize = 80;
pub const MIN_TERMS: usize = 10;

/// The rest were fitted by logistic regression on the signals that `examples/signals.rs` prints.
/// These give the log odds that a stretch is foreign to its page,
pub const DRIFT: DriftSignals = DriftSignals {
    topic: -1.6,
    context: -9.7,
    strongest: -1.8,
    cohesion: -2.4,
    repeated: -7.35,
    recurrence: 4.9,
    brevity: -45.2,
};
pub const TYPICAL_STRETCH_SHARE: f32 = 0.33;
pub const DRIFT_BIAS: f32 = 1.9;
/// this turns the mean odds of a page's stretches into the odds that it has such a stretch,
pub const PAGE_DRIFT_BIAS: f32 = 1.9;
/// and these give the log odds that a page is about the topic.
pub const FIT: FitSignals =
    FitSignals { forward: 2.5, backward: 7.95, familiarity: -2.25, evidence: -0.56 };
pub const FIT_BIAS: f32 = 2.9;

/// The score is P(on topic), less a share for P(drift). The odds above were fitted on as many
/// wrong pages as right ones, and most search results are right. Chosen on the same pages.
pub const FIT_TRUST: f32 = 0.85;
pub const RESULT_PRIOR: f32 = 1.8;
pub const DRIFT_COST: f32 = 0.75;
/// Where the high and the medium band start.
pub const HIGH_SCORE: u8 = 75;
pub const MEDIUM_SCORE: u8 = 35;

/// Words are underlined in stretches that drift with this probability,
pub const UNDERLINED_DRIFT: f32 = 0.23;
/// or on a page that is on topic with less than this one.
pub const UNDERLINED_FIT: f32 = 0.05;
/// An underlined word is less related than these to the topic and to the rest of the page,
pub const WEAK_RELATEDNESS: f32 = 0.0;
pub const WEAK_CONTEXT: f32 = 0.05;
pub const WEAK_CLOSENESS: f32 = 0.7;
/// is in enough documents for that to mean something, and is no everyday word.
pub const WEAK_DOCUMENTS: u32 = 15;
pub const WEAK_RARITY: f32 = 5.8;
/// Among such words the rarer are more telling, by this much log odds for each nat.
pub const WEAK_RARITY_BONUS: f32 = 1.5;
pub const UNDERLINES_A_STRETCH: usize = 3;
pub const UNDERLINES_A_PAGE: usize = 6;
/// A supporting term meets the topic at least e times as often as predicted.
pub const SUPPORTING_RELATEDNESS: f32 = 1.0;

/// Documents read for each view of a noun's company, and for a word about to be underlined.
pub const COMPANY_SAMPLE: usize = 400;
pub const QUICK_COMPANY_SAMPLE: usize = 64;
/// The starter tells what a noun means, and a corpus what it is used with. They are compared apart,
/// since a corpus would drown the starter.
pub struct View {
    pub weight: f32,
    /// The median cosine of two common nouns taken at random.
    pub chance: f32,
}

/// For `relate`. The weights were chosen on rated pairs.
pub const STARTER_VIEW: View = View { weight: 0.55, chance: 0.004 };
pub const CORPUS_VIEW: View = View { weight: 0.45, chance: 0.04 };
pub const LIKENESS_SHARE: f32 = 0.85;

/// How close a later noun of a query must be to an earlier one, if the two meet more often than
/// predicted and if they do not. Chosen on 54 model-labelled queries, sensible and doubtful.
pub const COMPANION_CLOSENESS: f32 = 0.5;
pub const UNMET_COMPANION_CLOSENESS: f32 = 1.1;
/// A report counts meetings with several terms at once only if they share this many documents.
pub const COUNTED_DOCUMENTS: usize = 30;
/// The main term's share in the signals of a topic that has several.
pub const MAIN_TERM_SHARE: f32 = 0.6;
