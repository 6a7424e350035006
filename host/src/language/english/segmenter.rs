//! Cuts English into words, and takes each for what it is most often after the word before it.

use std::{iter::from_fn, ops::Range};

use anyhow::Result;

use super::{
    grammar::Class,
    lexicon::{self, Entry, PARTS, Part, Reading},
};
use crate::{
    language::{
        Compound, Kind, Language, Tokens,
        analyser::{Dictionary, Segmenter, lines},
        compound::Gathering,
        folding::Folded,
    },
    memo::Memo,
};

/// No real word is longer.
const MAX_WORD_BYTES: usize = 40;
/// The marks that people type for an apostrophe.
const APOSTROPHES: [char; 3] = ['\'', '’', '‘'];

pub struct WordNet;

impl Dictionary for WordNet {
    fn segmenter(&self) -> Box<dyn Segmenter> {
        Box::new(Tagger::default())
    }
}

#[derive(Default)]
struct Tagger {
    entries: Memo<(Option<Class>, Entry)>,
    line: Folded,
    /// The line's words, and their spellings one after another.
    words: Vec<Word>,
    spellings: String,
}

struct Word {
    /// In the folded line.
    place: Range<usize>,
    /// In `Tagger::spellings`. It has a plain apostrophe, and no possessive ending.
    spelling: Range<usize>,
    /// Only spaces or a hyphen stand between it and the word before.
    is_joined: bool,
    is_capitalised: bool,
    class: Option<Class>,
    entry: Entry,
    kind: Kind,
    reading: Reading,
}

impl Segmenter for Tagger {
    fn read(&mut self, text: &str, found: &mut dyn FnMut(Compound<'_>)) -> Result<()> {
        let mut gathering = Gathering::new(Language::En);
        for (start, line) in lines(text, ' ') {
            self.tag(line);
            for word in &self.words {
                if !(word.kind.is_noun() && word.is_joined) {
                    gathering.finish(&self.line, start, found);
                }
                if word.kind.is_noun() {
                    gathering.push(word.kind, word.place.clone(), |names| self.name(word, names));
                }
            }
            gathering.finish(&self.line, start, found);
        }
        Ok(())
    }

    fn tokenise(&mut self, text: &str, tokens: &mut Tokens) -> Result<()> {
        for (start, line) in lines(text, ' ') {
            self.tag(line);
            for word in &self.words {
                let place = self.line.original(word.place.clone());
                let (place, surface) =
                    (start + place.start..start + place.end, self.spelling(word));
                tokens.push(word.kind, place, word.is_joined, surface, |names| {
                    self.name(word, names)
                });
            }
        }
        Ok(())
    }
}

impl Tagger {
    fn tag(&mut self, original: &str) {
        self.cut(original);
        let has_grammar = self.words.iter().any(|word| word.class.is_some());
        for at in 0..self.words.len() {
            let (kind, reading) = self.choose(at, has_grammar);
            (self.words[at].kind, self.words[at].reading) = (kind, reading);
        }
    }

    fn cut(&mut self, original: &str) {
        let Self { entries, line, words, spellings } = self;
        line.set(original);
        words.clear();
        spellings.clear();
        for place in places(&line.text).filter(|place| place.len() <= MAX_WORD_BYTES) {
            let start = spellings.len();
            let plain = |c| if APOSTROPHES.contains(&c) { '\'' } else { c };
            spellings.extend(line.text[place.clone()].chars().map(plain));
            if spellings[start..].ends_with("'s") && Class::of(&spellings[start..]).is_none() {
                spellings.truncate(spellings.len() - 2);
            }
            let spelling = &spellings[start..];
            let (class, entry) =
                entries.recall(spelling, || (Class::of(spelling), Entry::of(spelling)));
            let gap = words.last().map(|last| &line.text[last.place.end..place.start]);
            words.push(Word {
                spelling: start..spellings.len(),
                is_joined: gap.is_some_and(|gap| matches!(gap, "-" | "‐") || gap.trim().is_empty()),
                is_capitalised: original[line.original(place.clone()).start..]
                    .starts_with(char::is_uppercase),
                place,
                class,
                entry,
                kind: Kind::Other,
                reading: Reading::default(),
            });
        }
    }

    /// The words before `at` have their kinds.
    fn choose(&self, at: usize, has_grammar: bool) -> (Kind, Reading) {
        let word = &self.words[at];
        let before = self.words[..at].last().filter(|_| word.is_joined);
        let after = self.words.get(at + 1).filter(|after| after.is_joined);
        let (spelling, Entry { readings, is_name, .. }) = (self.spelling(word), word.entry);
        let noun = if is_name { Kind::Name } else { Kind::Common };
        if let Some(class) = word.class {
            return (class.kind(), Reading::default());
        } else if after.is_some_and(|after| self.is_compound(word, after)) {
            // The "fatty" of "fatty liver" counts as a noun.
            let is_noun = readings[0].uses > readings[Part::Adjective as usize].uses;
            return (
                if is_noun || !word.entry.is_known() { noun } else { Kind::Modifier },
                Reading::default(),
            );
        } else if before.is_some_and(|before| self.is_compound(before, word)) {
            return (noun, readings[0]);
        } else if !word.entry.is_known() || spelling.len() == 1 {
            return (guess(spelling, word.is_capitalised), Reading::default());
        }

        let is_participle = readings[Part::Verb as usize].cut > 0 && !spelling.ends_with('s');
        let is_last = after.is_none_or(|after| after.class.is_some());
        let odds = |part| match (part, before.map(|before| (before.class, before.kind))) {
            // A heading or a list of keywords.
            (Part::Verb, _) if !has_grammar && !spelling.ends_with("ed") => 0.05,
            (Part::Verb, Some((Some(Class::Subject | Class::Modal), _))) => 30.0,
            (Part::Verb, Some((Some(Class::To), _))) if !is_participle => 4.0,
            (Part::Verb, Some((Some(Class::Copula), _))) if is_participle => 5.0,
            (Part::Verb, Some((Some(Class::Preposition), _))) if is_participle => 0.5,
            (
                Part::Verb,
                Some((Some(Class::Determiner | Class::Preposition | Class::Copula), _)),
            )
            | (Part::Verb, Some((_, Kind::Adjective | Kind::Number))) => 0.02,
            (Part::Adjective | Part::Adverb, Some((Some(Class::Determiner), _))) if is_last => 0.05,
            _ => 1.0,
        };
        let chance = |part: &Part| readings[*part as usize].uses * odds(*part);
        let part =
            PARTS.into_iter().max_by(|a, b| chance(a).total_cmp(&chance(b))).unwrap_or(Part::Noun);
        ([noun, Kind::Verb, Kind::Adjective, Kind::Other][part as usize], readings[part as usize])
    }

    fn is_compound(&self, first: &Word, second: &Word) -> bool {
        let is_listed = || {
            let (spelling, Reading { cut, ending, .. }) =
                (self.spelling(second), second.entry.readings[0]);
            let lemma = [&spelling[..spelling.len() - cut], ending].concat();
            lexicon::is_compound(self.spelling(first), &lemma)
        };
        first.entry.opens_compound && first.class.is_none() && second.class.is_none() && is_listed()
    }

    fn spelling(&self, word: &Word) -> &str {
        &self.spellings[word.spelling.clone()]
    }

    /// "Don't" is often typed without its apostrophe.
    fn name(&self, word: &Word, names: &mut String) {
        let Reading { cut, ending, .. } = word.reading;
        names.extend(self.spellings[word.spelling.start..word.spelling.end - cut].split('\''));
        names.push_str(ending);
    }
}

/// Runs of letters and digits, with the apostrophe of "don't" and the marks of 1,250.50.
fn places(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut characters = text.char_indices();
    from_fn(move || {
        let (start, mut last) = characters.find(|(_, c)| c.is_alphanumeric())?;
        for (at, character) in characters.by_ref() {
            let next = || text[at + character.len_utf8()..].chars().next().unwrap_or(' ');
            let belongs = character.is_alphanumeric()
                || APOSTROPHES.contains(&character) && next().is_alphabetic()
                || matches!(character, '.' | ',') && last.is_numeric() && next().is_numeric();
            if !belongs {
                return Some(start..at);
            }
            last = character;
        }
        Some(start..text.len())
    })
}

/// Of a word that WordNet lacks. Most are nouns.
fn guess(spelling: &str, is_capitalised: bool) -> Kind {
    match spelling.trim_start_matches(|c: char| c.is_numeric() || matches!(c, '.' | ',')) {
        rest if rest == spelling && rest.len() == 1 => Kind::Suffix,
        rest if rest == spelling && is_capitalised => Kind::Name,
        rest if rest == spelling && rest.ends_with("ly") => Kind::Other,
        rest if rest == spelling && rest.ends_with("ed") => Kind::Verb,
        rest if rest == spelling => Kind::Common,
        // 401k and 5g, but not 1990s, 2nd or 10mg.
        rest if rest.len() == 1 && rest != "s" => Kind::Name,
        _ => Kind::Number,
    }
}
