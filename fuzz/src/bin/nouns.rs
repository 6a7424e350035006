//! Every noun of any text has a place in that text.

#![no_main]

use std::cell::RefCell;

use mayutsuba::language::{Compound, Language, NounReader};

thread_local! {
    static READERS: RefCell<Vec<NounReader>> =
        Vec::from(Language::ALL.map(|language| NounReader::new(language).unwrap())).into();
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let check = |compound: Compound| {
        for noun in compound.nouns() {
            assert!(!noun.name.is_empty() && !text[compound.place(noun.parts)].is_empty());
        }
    };
    READERS.with_borrow_mut(|all| all.iter_mut().for_each(|one| one.read(text, check).unwrap()));
});
