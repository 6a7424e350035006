//! Which script a character belongs to.

pub fn is_hiragana(letter: char) -> bool {
    matches!(letter, 'ぁ'..='ゖ')
}

/// In full width, and with the mark of a long vowel.
pub fn is_katakana(letter: char) -> bool {
    matches!(letter, 'ァ'..='ヺ' | 'ー')
}

/// In either width.
pub fn is_kana(letter: char) -> bool {
    is_hiragana(letter) || is_katakana(letter) || matches!(letter, 'ｦ'..='ﾝ')
}

pub fn is_kanji(letter: char) -> bool {
    matches!(letter, '一'..='\u{9FFF}')
}

/// The same as `char::is_alphabetic`, which searches slow tables for most of a Japanese page.
pub fn is_letter(character: char) -> bool {
    is_kana(character)
        || is_kanji(character)
        || !matches!(character, '、' | '。' | '〈'..='】' | '（' | '）')
            && character.is_alphabetic()
}

/// Whether a word has Latin letters that an input method was perhaps meant to convert.
pub fn is_unconverted(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii() || is_hiragana(c))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_letter_is_what_unicode_calls_one() {
        assert!(('\0'..='\u{FFFF}').all(|c| super::is_letter(c) == c.is_alphabetic()));
    }
}
