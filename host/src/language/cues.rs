//! The words by which a page names its parts, or shows itself to be a notice.

use super::Language;

/// Each is a regular expression, matched in either case.
pub struct Cues {
    /// These five are whole headings.
    pub comments: &'static str,
    pub related: &'static str,
    pub references: &'static str,
    pub advert: &'static str,
    pub author: &'static str,
    pub copyright: &'static str,
    /// What follows another page's opening.
    pub read_more: &'static str,
    pub cookies: &'static str,
    /// A site uses its cookies, and a baker's are eaten.
    pub using_cookies: &'static str,
    /// On the button that accepts them.
    pub accepting: &'static str,
    pub paywall: &'static str,
    /// It asks who the reader is.
    pub consent_gate: &'static str,
    /// These four are on pages that a site serves in place of its article.
    pub bot_check: &'static str,
    pub sign_in: &'static str,
    pub error: &'static str,
    pub needs_scripts: &'static str,
    /// Plain words, with which people end a sentence that has no full stop.
    pub endings: &'static [&'static str],
}

impl Cues {
    /// One cue in every language, since a site's frame is often not in its article's.
    pub fn any(cue: impl Fn(&Self) -> &str) -> String {
        format!("(?:{})", Language::ALL.map(|language| cue(&language.definition().cues)).join("|"))
    }
}
