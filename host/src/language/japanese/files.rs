//! How Japanese files are saved and headed.

use encoding_rs::{EUC_JP, ISO_2022_JP, SHIFT_JIS};

use crate::language::Files;

pub const FILES: Files = Files {
    encodings: &[SHIFT_JIS, EUC_JP, ISO_2022_JP],
    query_headings: &["クエリ", "検索語", "語1", "単語1"],
    noun_headings: &["名詞", "語2", "単語2"],
    rating_headings: &["評価", "評価値", "評定"],
    rater_headings: &["評価者", "被験者"],
    dont_know: &["わからない", "分からない", "知らない", "しらない", "不明"],
};
