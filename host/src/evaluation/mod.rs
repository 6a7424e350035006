//! Ratings and labelled pages to figures. `docs/evaluation.md` says what each one means.

mod labelled;
mod language;
mod pages;
mod pairs;
mod parallel;
mod ratings;

pub use labelled::{Label, LabelledPage, parse_pages};
pub use language::language_of;
pub use pages::{Outcome, PageFigures, evaluate_pages, page_figures, score_pages};
pub use pairs::{MIN_NOUNS, PairFigures, QueryFigures, ScoredPair, SweepStep, evaluate_pairs};
pub use parallel::analyse_each;
pub use ratings::{Ratings, parse_ratings};
