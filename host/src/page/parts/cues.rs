//! The words by which a block names a part of the page, or shows itself to be a notice.

use std::sync::LazyLock;

use regex::Regex;

use super::role::Role;
use crate::{
    language::{Cues, Language},
    page::{interstitial::is_paywall, pattern},
};

/// No heading or notice is longer, in bytes.
const MAX_NOTICE_BYTES: usize = 240;
const MAX_MENU_ITEM_LETTERS: usize = 20;

/// A citation has a year or an address.
const CITED: &str = "(19|20)[0-9]{2}|https?://|doi";

type Pattern = LazyLock<Regex>;

/// The role of what stands under `text`, if that is such a heading, with any count or ornament.
pub fn headed_by(text: &str, language: Language) -> Option<Role> {
    static PATTERNS: LazyLock<[(Role, Regex); 5]> = LazyLock::new(|| {
        [
            (Role::Remarks, Cues::any(|cues| cues.comments)),
            (Role::Related, Cues::any(|cues| cues.related)),
            (Role::References, Cues::any(|cues| cues.references)),
            (Role::Sponsored, Cues::any(|cues| cues.advert)),
            (Role::Inset, Cues::any(|cues| cues.author)),
        ]
        .map(|(role, words)| (role, pattern(&format!("^{words}$"))))
    });
    if is_paywall(text) && is_notice(text, language) {
        return Some(Role::Inset);
    }
    let words = text.trim_matches(|c: char| !c.is_alphabetic());
    PATTERNS.iter().find(|(_, pattern)| pattern.is_match(words)).map(|&(role, _)| role)
}

/// Whether `text` opens with an advert's label, as in 【PR】 or 広告：.
pub fn is_labelled_advert(text: &str) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| {
        pattern(&format!(r"^[\[［【(（]?{}[\]］】)）:：]", Cues::any(|cues| cues.advert)))
    });
    PATTERN.is_match(text)
}

/// Whether all of `text` is a menu, a trail of breadcrumbs, or a notice of copyright or a paywall.
pub fn is_notice(text: &str, language: Language) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| pattern(&Cues::any(|cues| cues.copyright)));
    let is_notice = |sentence: &str| PATTERN.is_match(sentence) || is_paywall(sentence);
    let is_menu = || {
        let mut items = text.split(['|', '｜', '│', '>', '＞', '›', '»']);
        items.clone().count() >= 3
            && items.all(|item| {
                item.trim().chars().count() <= language.characters(MAX_MENU_ITEM_LETTERS)
            })
            && !language.has_sentence(text)
    };
    text.len() <= MAX_NOTICE_BYTES && (is_menu() || language.sentences(text).all(is_notice))
}

/// Whether `text` is the opening of another page.
pub fn is_cut_off(text: &str) -> bool {
    static PATTERN: Pattern =
        LazyLock::new(|| pattern(&format!(r"{}[\]］)）»>→ ]*$", Cues::any(|cues| cues.read_more))));
    PATTERN.is_match(text)
}

pub fn mentions_cookies(text: &str) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| pattern(&Cues::any(|cues| cues.cookies)));
    PATTERN.is_match(text)
}

pub fn uses_cookies(text: &str) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| pattern(&Cues::any(|cues| cues.using_cookies)));
    PATTERN.is_match(text)
}

pub fn accepts(text: &str) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| {
        pattern(&format!("^.{{0,8}}{}.{{0,12}}$", Cues::any(|cues| cues.accepting)))
    });
    PATTERN.is_match(text)
}

/// For a block of a bibliography, where a pitch may stand too.
pub fn is_citation(text: &str, language: Language) -> bool {
    static PATTERN: Pattern = LazyLock::new(|| pattern(CITED));
    let is_said = |it: &str| language.ends_sentence(it.trim().trim_end_matches(['。', '．', '.']));
    PATTERN.is_match(text) && !language.sentences(text).any(is_said)
}
