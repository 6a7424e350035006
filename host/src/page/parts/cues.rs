//! The words by which a block names a part of the page, or shows itself to be a notice.

use std::sync::LazyLock;

use regex::Regex;

use super::role::Role;
use crate::{
    page::{
        interstitial::is_paywall,
        pattern,
        prose::{ends_sentence, has_sentence},
    },
    text::sentences,
};

/// No heading or notice is longer, in bytes.
const MAX_NOTICE_BYTES: usize = 240;
const MAX_MENU_ITEM_LETTERS: usize = 20;

/// Whole headings, with what stands under them.
const HEADINGS: [(Role, &str); 5] = [
    (
        Role::Remarks,
        "(この記事(への|に対する)|みんなの|読者の|件の)?(コメント|トラックバック)(一覧|欄|を残す|を書く|する)?|comments",
    ),
    (
        Role::Related,
        "(関連|おすすめ|オススメ|人気|注目|新着|最新|最近)(の|する)?(記事|投稿|ニュース|リンク|コメント)(一覧|ランキング)?\
         |(アクセス|記事)ランキング|[あ合]わせて読みたい|こちら(の記事)?もおすすめ|.{0,8}読まれてい(る記事|ます)\
         |(related|popular|recent) (articles|posts|stories)",
    ),
    (Role::References, "(主な)?(参考|引用|参照)(文献|資料)|文献|出典|脚注|references|bibliography"),
    (Role::Sponsored, ADVERT),
    (Role::Inset, "この記事を書いた人|about the author"),
];
const ADVERT: &str = "広告|pr|ad|スポンサー(ド)?(リンク)?|advertisement|sponsored";
const COPYRIGHT: &str = r"^\s*(copyright|[©Ⓒⓒ])|(©|\(c\))\s*[12]\d{3}|rights reserved|無断.*(転載|複製).*禁(止|止します|じます|ず)\W*$";
/// The end of another page's opening.
const CUT_OFF: &str = r"(…|\.\.\.|‥|・・・|続きを読む|もっと読む|read more)[\]］)）»>→ ]*$";
/// A citation has a year or an address.
const CITED: &str = "(19|20)[0-9]{2}|https?://|doi";
const COOKIES: &str = "cookie|クッキー";
/// A site uses its cookies, and a baker's are eaten.
const USING_COOKIES: &str = "(cookie|クッキー)[^。はにで]{0,20}(を(使用|利用|使い|使って)|の(使用|利用)|ポリシー)\
    |uses? (of )?cookies";
const ACCEPTING: &str = "^.{0,8}(同意|承諾|許可|了解|受け入れ|accept|agree|allow|ok).{0,12}$";

type Pattern = LazyLock<Regex>;

/// The role of what stands under `text`, if that is such a heading, with any count or ornament.
pub fn headed_by(text: &str) -> Option<Role> {
    static PATTERNS: LazyLock<[(Role, Regex); HEADINGS.len()]> =
        LazyLock::new(|| HEADINGS.map(|(role, words)| (role, pattern(&format!("^({words})$")))));
    if is_paywall(text) && is_notice(text) {
        return Some(Role::Inset);
    }
    let words = text.trim_matches(|c: char| !c.is_alphabetic());
    PATTERNS.iter().find(|(_, pattern)| pattern.is_match(words)).map(|&(role, _)| role)
}

/// Whether `text` opens with an advert's label, as in 【PR】 or 広告：.
pub fn is_labelled_advert(text: &str) -> bool {
    static PATTERN: Pattern =
        LazyLock::new(|| pattern(&format!(r"^[\[［【(（]?({ADVERT})[\]］】)）:：]")));
    PATTERN.is_match(text)
}

/// Whether all of `text` is a menu, a trail of breadcrumbs, or a notice of copyright or a paywall.
pub fn is_notice(text: &str) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| pattern(COPYRIGHT));
    let is_notice = |sentence: &str| PATTERN.is_match(sentence) || is_paywall(sentence);
    let is_menu = || {
        let mut items = text.split(['|', '｜', '│', '>', '＞', '›', '»']);
        items.clone().count() >= 3
            && items.all(|item| item.trim().chars().count() <= MAX_MENU_ITEM_LETTERS)
            && !has_sentence(text)
    };
    text.len() <= MAX_NOTICE_BYTES && (is_menu() || sentences(text).all(is_notice))
}

pub fn is_cut_off(text: &str) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| pattern(CUT_OFF));
    PATTERN.is_match(text)
}

pub fn mentions_cookies(text: &str) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| pattern(COOKIES));
    PATTERN.is_match(text)
}

pub fn uses_cookies(text: &str) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| pattern(USING_COOKIES));
    PATTERN.is_match(text)
}

pub fn accepts(text: &str) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| pattern(ACCEPTING));
    PATTERN.is_match(text)
}

/// For a block of a bibliography, where a pitch may stand too.
pub fn is_citation(text: &str) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| pattern(CITED));
    let is_said = |it: &str| ends_sentence(it.trim().trim_end_matches(['。', '．', '.']));
    PATTERN.is_match(text) && !sentences(text).any(is_said)
}
