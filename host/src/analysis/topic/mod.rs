//! Each noun's relatedness to the query, the key terms, and the page's fit.

pub mod cooccurrence;
pub mod drift;
pub mod fit;
pub mod key_terms;
pub mod links;
pub mod nearest;
pub mod profile;
pub mod scale;
pub mod second_order;
pub mod signals;
pub mod subject;
