//! Letters and punctuation, in any language.

use super::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quote {
    Opens,
    Closes,
}

impl Quote {
    /// Of a mark that shows its side by its shape.
    pub fn of(mark: char) -> Option<Self> {
        match mark {
            '「' | '『' | '｢' | '“' => Some(Self::Opens),
            '」' | '』' | '｣' | '”' => Some(Self::Closes),
            _ => None,
        }
    }
}

/// Not the narrow period, which also stands in numbers and addresses.
pub(super) const FULL_STOPS: [char; 7] = ['。', '｡', '．', '！', '？', '!', '?'];

pub fn is_full_stop(character: char) -> bool {
    FULL_STOPS.contains(&character)
}

/// Whether some sentence of `text` does, as titles seldom do.
pub fn ends_in_period(text: &str) -> bool {
    text.contains(['。', '｡']) || text.contains(". ") || text.ends_with('．')
}

impl Language {
    /// People also end a sentence with an emoji, or with nothing after the verb.
    pub fn ends_sentence(self, line: &str) -> bool {
        let line = line.trim_end_matches(['」', '』', '）', ')', '"', '”', ' ', '\u{FE0F}']);
        let is_emoji = |c| matches!(c, '\u{2600}'..='\u{27BF}' | '\u{1F300}'..='\u{1FAFF}');
        line.ends_with(|last| is_full_stop(last) || last == '.' || is_emoji(last))
            || self.cues.endings.iter().any(|ending| line.ends_with(ending))
    }

    /// Whether `text` holds a whole sentence, as a heading, a label or a date does not.
    pub fn has_sentence(self, text: &str) -> bool {
        ends_in_period(text) || text.lines().any(|line| self.ends_sentence(line))
    }
}

/// The same as `char::is_alphabetic`, which searches slow tables for most of a Japanese page.
pub fn is_letter(character: char) -> bool {
    matches!(character, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー' | '一'..='\u{9FFF}')
        || !matches!(character, '、' | '。' | '〈'..='】' | '（' | '）')
            && character.is_alphabetic()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_letter_is_what_unicode_calls_one() {
        assert!(('\0'..='\u{FFFF}').all(|c| super::is_letter(c) == c.is_alphabetic()));
    }
}
