//! The commands that every reader meets speak Japanese or English, by the locale.

use std::sync::LazyLock;

use crate::language::Language;

pub static IS_JAPANESE: LazyLock<bool> = LazyLock::new(|| {
    sys_locale::get_locale().is_some_and(|locale| locale.split('-').next() == Some("ja"))
});

/// The one that the commands speak, and so that of the pages which the reader most likely opens.
pub fn of_reader() -> Language {
    if *IS_JAPANESE { Language::Ja } else { Language::En }
}

/// As the reader calls it.
pub fn name(language: Language) -> &'static str {
    match language {
        _ if !*IS_JAPANESE => language.definition().name,
        Language::Ja => "日本語",
        Language::En => "英語",
    }
}

/// Formats the English or the Japanese text.
macro_rules! localised {
    ($english:literal, $japanese:literal $(,)?) => {
        if *$crate::cli::setup::language::IS_JAPANESE {
            format!($japanese)
        } else {
            format!($english)
        }
    };
}
pub(crate) use localised;
