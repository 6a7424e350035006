//! Kanji, and the two kana in their full-width forms.

pub fn is_hiragana(letter: char) -> bool {
    matches!(letter, 'ぁ'..='ゖ')
}

/// With the mark of a long vowel.
pub fn is_katakana(letter: char) -> bool {
    matches!(letter, 'ァ'..='ヺ' | 'ー')
}

pub fn is_kanji(letter: char) -> bool {
    matches!(letter, '一'..='\u{9FFF}')
}
