//! Tells running text from a bare run of keywords.

use super::{is_hiragana, is_kana, is_kanji, is_letter, spelling::unspaced};

/// A run of keywords has at least this many items, of at most this many letters each.
const MIN_KEYWORDS: usize = 5;
const MAX_KEYWORD_LETTERS: usize = 14;
/// A sentence may list things too, but then the list is less of it than this.
const MAX_LISTED_SHARE: f64 = 0.8;
/// Japanese ties its nouns together with hiragana. Only a name or a heading goes this far without.
const MAX_BARE_LETTERS: usize = 30;
/// Even a law or a personnel notice has more hiragana than this among its Japanese letters.
const MIN_HIRAGANA_SHARE: f64 = 0.08;

/// A sentence in another language is prose too.
pub fn is_prose(text: &str) -> bool {
    let text = &unspaced(text);
    let (mut letters, mut hiragana, mut keywords, mut listed) = (0, 0, 0, 0);
    for phrase in text.split(separates_keywords) {
        let length = phrase.chars().filter(|&c| is_japanese(c)).count();
        letters += length;
        hiragana += phrase.chars().filter(|&c| is_hiragana(c)).count();
        if (1..=MAX_KEYWORD_LETTERS).contains(&length) && !is_clause(phrase) {
            keywords += 1;
            listed += length;
        }
    }
    hiragana -= hiragana_in_readings(text);
    let share = |count: usize| count as f64 / letters as f64;
    let is_list = keywords >= MIN_KEYWORDS && share(listed) > MAX_LISTED_SHARE;
    let is_bare = letters > MAX_BARE_LETTERS && share(hiragana) < MIN_HIRAGANA_SHARE;
    let is_chinese = || hiragana == 0 && text.contains('，') && text.contains('。');
    !(is_list || is_bare) || is_chinese()
}

/// A reading in brackets, as in 諜報（ちょうほう）, is furigana and not grammar.
fn hiragana_in_readings(text: &str) -> usize {
    let brackets = text.split(['（', '(']).skip(1).filter_map(|rest| rest.split_once(['）', ')']));
    let readings = brackets
        .filter(|(inside, _)| inside.chars().all(|c| is_hiragana(c) || "・ー ".contains(c)));
    readings.flat_map(|(inside, _)| inside.chars()).filter(|&c| is_hiragana(c)).count()
}

/// A clause has a case particle, or ends in a particle or an inflection.
pub(super) fn is_clause(phrase: &str) -> bool {
    let last = phrase.chars().rfind(|&c| is_letter(c) || c.is_numeric());
    phrase.contains('を')
        || last
            .is_some_and(|last| "はがのにへとでもやてただすうくるいなよねからばずん".contains(last))
}

fn separates_keywords(character: char) -> bool {
    const MARKS: [char; 14] =
        ['、', ',', '，', '・', '･', '/', '／', '|', '｜', '#', '＃', '。', ';', '；'];
    !is_japanese(character) && (character.is_whitespace() || MARKS.contains(&character))
}

fn is_japanese(letter: char) -> bool {
    is_kana(letter) || is_kanji(letter) || letter == '々'
}
