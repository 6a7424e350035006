//! How English files are saved and headed.

use crate::language::Files;

pub const FILES: Files = Files {
    encodings: &[encoding_rs::WINDOWS_1252],
    query_headings: &["query", "word1"],
    noun_headings: &["noun", "term", "word2"],
    rating_headings: &["rating", "score"],
    rater_headings: &["rater", "r"],
    dont_know: &["na", "nan", "null", "dk", "dontknow", "idontknow", "unknown"],
};
