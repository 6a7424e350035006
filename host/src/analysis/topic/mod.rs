//! The subject, the store and the vectors to each word's relatedness, the key terms, and how well
//! a page keeps to the topic.

mod cooccurrence;
mod exact;
mod fit;
mod key_terms;
mod naming;
mod profile;
mod subject;

pub(super) use cooccurrence::Cooccurrence;
pub(super) use exact::ExactSubject;
pub use fit::NAMING;
pub(super) use fit::{TermFit, fit_signals};
pub(super) use key_terms::KeyTerm;
pub(super) use naming::Naming;
use profile::Profile;
pub(super) use subject::Subject;
