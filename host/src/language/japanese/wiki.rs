//! What Japanese wikis add to their articles.

use std::sync::LazyLock;

use regex::Regex;

use crate::language::Wiki;

/// A note with this many sentences has run on into the article: nothing marks where a note ends.
const PROSE_SENTENCES: usize = 5;
#[rustfmt::skip]
const SHOW_FIRST: &[&str] = &[
    // Links, readings and quotations
    "仮リンク", "日本語版にない記事リンク", "読み", "読み仮名", "読み仮名 ruby不使用", "ルビ", "引用",
    // Looks
    "太字", "傍点", "圏点", "jis2004フォント", "補助漢字フォント",
    // Doubts about the words that they enclose
    "要出典", "要検証",
];
const LIST_ENDINGS: [&str; 3] = ["一覧", "一覧表", "のリスト"];

pub static WIKI: Wiki = Wiki {
    redirects: &["#転送", "#リダイレクト"],
    unseen_namespaces: &["ファイル", "画像", "メディア", "カテゴリ"],
    apparatus: &[
        "脚注",
        "脚注・出典",
        "注",
        "注釈",
        "出典",
        "参考文献",
        "参考資料",
        "参照",
        "外部リンク",
    ],
    // 要出典範囲 is one of a family.
    shown_arguments: |name| (SHOW_FIRST.contains(&name) || name.ends_with("範囲")).into(),
    shown_names: &["引用文"],
    // [1], [注 2], [要出典], [誰?] and the like.
    label: LazyLock::new(|| {
        let labels = r"(?:注釈?|脚注|※)? ?[0-9]{1,4}|要[^\[\]]{1,12}|[^\[\]]{1,12}[?？]|脚注の使い方|リンク切れ";
        Regex::new(&format!(r"\[(?:{labels})\]")).unwrap()
    }),
    without_footnotes,
    disambiguation: "曖昧さ回避",
    // Not 要曖昧さ回避, which marks a link in an ordinary article.
    disambiguation_templates: &[
        "Aimai",
        "Disambig",
        "曖昧さ回避",
        "人名の曖昧さ回避",
        "地名の曖昧さ回避",
    ],
    disambiguation_categories: &["曖昧さ回避", "すべての曖昧さ回避"],
    is_list,
};

/// A long list is split into 一覧 (あ行) or 一覧/あ行.
fn is_list(title: &str) -> bool {
    let mut parts = title.split(['(', '/', ' ']);
    parts.any(|part| LIST_ENDINGS.iter().any(|ending| part.trim_end().ends_with(ending)))
}

/// Each note starts with `^ `. The last one runs on into the bibliography and the external links.
fn without_footnotes(text: &str) -> String {
    let starts_notes = |&at: &usize| {
        let (before, after) = (text[..at].trim_end_matches(' '), &text[at + 2..]);
        let is_operand = |c: char| c.is_ascii_alphanumeric() || "()".contains(c);
        !(before.ends_with(is_operand) && after.starts_with(is_operand))
    };
    let mut carets = text.match_indices("^ ").map(|(at, _)| at);
    let Some(first) = carets.find(|at| text[..*at].ends_with([' ', '。']) && starts_notes(at))
    else {
        return text.into();
    };
    let mut kept = text[..first].to_owned();
    for note in text[first..].split("^ ") {
        // A citation ends in 閲覧。 or 頁。, and a sentence in a kana.
        let ends = note
            .match_indices('。')
            .filter(|(at, _)| note[..*at].ends_with(|c| matches!(c, 'ぁ'..='ゖ')));
        let ends: Vec<_> = ends.map(|(at, stop)| at + stop.len()).collect();
        if ends.len() >= PROSE_SENTENCES {
            let own_end = note.find('。').map_or(0, |at| at + '。'.len_utf8());
            kept.push_str(&note[own_end..ends[ends.len() - 1]]);
        }
    }
    kept
}
