//! Refuses a corpus that is in another language than its store, which would know none of its words.

use anyhow::{Result, bail};

use super::{Document, Sink};
use crate::language::Language;

/// So many documents are judged, each by so many of its first characters.
const DOCUMENTS: usize = 200;
const CHARACTERS: usize = 2_000;
/// A shorter text, such as a product's name, could stand in a corpus of any language.
const MIN_LENGTH: usize = 8;
/// Of the sample's documents, and of its length.
const MAX_FOREIGN_SHARE: f64 = 0.75;

/// Runs `read`, and ends it early if its first documents are in another language.
pub fn in_language<T>(
    language: Language,
    sink: &mut Sink,
    read: impl FnOnce(&mut Sink) -> Result<T>,
) -> Result<T> {
    let mut sample = Vec::new();
    let outcome = read(&mut |document: Document| {
        if sample.len() < DOCUMENTS {
            sample.push(Judged::of(&document.text));
            if sample.len() == DOCUMENTS {
                check(&sample, language)?;
            }
        }
        sink(document)
    })?;
    check(&sample, language).map(|()| outcome)
}

struct Judged {
    language: Option<Language>,
    length: usize,
}

impl Judged {
    fn of(text: &str) -> Self {
        let start: String = text.chars().take(CHARACTERS).collect();
        let language = Language::of_text(&start);
        let length = language.unwrap_or_default().length(start.chars().count());
        Self { language: language.filter(|_| length >= MIN_LENGTH), length }
    }
}

fn check(sample: &[Judged], wanted: Language) -> Result<()> {
    for other in Language::ALL.into_iter().filter(|&other| other != wanted) {
        let foreign = || sample.iter().filter(|one| one.language == Some(other));
        let is_most = |weight: fn(&Judged) -> usize| {
            let all: usize = sample.iter().map(weight).sum();
            foreign().map(weight).sum::<usize>() as f64 > MAX_FOREIGN_SHARE * all as f64
        };
        if is_most(|_| 1) && is_most(|one| one.length) {
            bail!(
                "the corpus is in {}, going by its first documents, and this store is for {}, so \
                 none was built. Run the command again with --language {}",
                other.name,
                wanted.name,
                other.code
            );
        }
    }
    Ok(())
}
