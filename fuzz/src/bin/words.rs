//! A word list that is accepted also compiles, and segments text.

#![no_main]

use mayutsuba::language::{Analyser, Language};

libfuzzer_sys::fuzz_target!(|list: &str| {
    if let Ok(words) = Language::Ja.rules.added_words(list) {
        Analyser::new(Language::Ja, &words).unwrap().reader().read(list, |_| {}).unwrap();
    }
});
