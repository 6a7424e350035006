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
