//! The files that people bring in a language, and the names under which its own are kept.

use encoding_rs::Encoding;

use super::Language;

/// Words are in lower case, without spaces or punctuation.
pub struct Files {
    /// Besides UTF-8, what people save text in without declaring it.
    pub encodings: &'static [&'static Encoding],
    /// These four head the columns of a table of ratings.
    pub query_headings: &'static [&'static str],
    pub noun_headings: &'static [&'static str],
    pub rating_headings: &'static [&'static str],
    pub rater_headings: &'static [&'static str],
    /// What a rater writes in place of a number.
    pub dont_know: &'static [&'static str],
}

impl Files {
    /// One list in every language, since a table's headings are often not in its words'.
    pub fn all<Item: Copy + 'static>(
        list: fn(&Self) -> &'static [Item],
    ) -> impl Iterator<Item = Item> {
        Language::ALL.into_iter().flat_map(move |language| list(&language.files)).copied()
    }
}

impl Language {
    pub fn of_text(text: &str) -> Option<Self> {
        let has_letters = |one: &Self| text.contains(|letter| one.rules.is_own_letter(letter));
        Self::ALL.into_iter().find(|one| has_letters(one) && one.rules.is_language_of(text))
    }

    /// The name of its own `folder`. The default language keeps the name that it had alone.
    pub fn folder(self, folder: &str) -> String {
        if self == Self::default() { folder.into() } else { format!("{folder}-{}", self.code) }
    }

    /// A command's `arguments`, so that it acts on this language.
    pub fn arguments(self, arguments: &str) -> String {
        match self == Self::default() {
            true => arguments.into(),
            false => format!("{arguments} --language {}", self.code),
        }
    }
}
