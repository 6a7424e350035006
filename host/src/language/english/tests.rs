use proptest::{prelude::*, test_runner::RngSeed};

use crate::language::{Language::En, NounReader, Quote};

fn nouns(text: &str) -> Vec<String> {
    let mut nouns = Vec::new();
    let mut reader = NounReader::new(En).unwrap();
    reader
        .read(text, |compound| nouns.extend(compound.nouns().map(|one| one.name.into())))
        .unwrap();
    nouns
}

/// Stores hold nouns and no text. If this fails after a release, raise `store::FORMAT`.
#[test]
fn the_nouns_of_the_probe_text_are_those_of_format_1() {
    let probe = "In 2024, Parkinson’s disease clinics didn't treat 1,250 children with fatty livers. \
        They study the X-rays of mice, and the study says that kombucha quickly helps.";
    let expected = "parkinson disease clinic|parkinson disease|parkinson|disease clinic|disease|clinic\
        |child|fatty liver|fatty|liver|x ray|x|ray|mouse|study|kombucha";
    assert_eq!(nouns(probe).join("|"), expected);
}

#[test]
fn the_word_before_tells_a_noun_from_a_verb() {
    assert_eq!(nouns("They cure it."), [""; 0]);
    assert_eq!(nouns("It is a cure."), ["cure"]);
    assert_eq!(nouns("sleep, exercise"), ["sleep", "exercise"]);
}

#[test]
fn width_case_and_invisible_marks_make_no_difference() {
    for variant in ["VOLCANOES", "ｖｏｌｃａｎｏ", "vol\u{AD}cano", "Volcano’s"] {
        assert_eq!(nouns(variant), ["volcano"], "{variant}");
    }
}

#[test]
fn a_sentence_keeps_its_abbreviations_numbers_and_quotation() {
    let text = "Dr. Lee gave 2.5 mg, e.g. at noon. He said \"It works. Buy it.\" Really?! A line\n\
        goes on\nHeading\nThe U.S. Army left.Then node.js ran";
    let expected = [
        "Dr. Lee gave 2.5 mg, e.g. at noon. ",
        "He said \"It works. Buy it.\" ",
        "Really?! ",
        "A line\ngoes on\n",
        "Heading\n",
        "The U.S. Army left.",
        "Then node.js ran",
    ];
    assert_eq!(En.sentences(text).collect::<Vec<_>>(), expected);
    assert!(En.sentences(&"on and on ".repeat(200)).all(|one| one.len() <= 480));
}

#[test]
fn an_apostrophe_is_no_quotation_mark() {
    let text = "She said 'it's \"fine\"'";
    let quotes = text.char_indices().filter_map(|(at, mark)| En.rules.quote(text, at, mark));
    assert!(quotes.eq([Quote::Opens, Quote::Opens, Quote::Closes, Quote::Closes]));
}

#[test]
fn other_languages_in_latin_letters_are_not_english() {
    for other in [
        "Le traitement dépend de la cause, et il faut consulter un médecin si la douleur continue.",
        "Die Behandlung hängt von der Ursache ab, also soll man in jedem Fall zum Arzt gehen.",
        "De behandeling is afhankelijk van de oorzaak, dus ga in elk geval naar de dokter.",
        "El tratamiento depende de la causa, y no es normal tener un dolor que no pasa.",
        "治疗方法取决于病因，如果疼痛持续，请参阅 the guide to pain 并尽快去医院请医生检查，不要自己随便吃药。",
    ] {
        assert!(!En.rules.is_language_of(other), "{other}");
    }
    for english in [
        "Treatment depends on the cause, and you should see a doctor if the pain goes on.",
        "Ingredients: flour, butter, sugar, eggs. Preheat oven. Bake twenty minutes.",
    ] {
        assert!(En.rules.is_language_of(english), "{english}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_cut_whole_into_sentences_and_words(text in "(mice|Dr|it's|’s|'|\"|\\.|,|-|1|İ|ﷺ|é|\u{200B}|\n| |😀|\\PC){0,24}") {
        prop_assert_eq!(En.sentences(&text).collect::<String>(), text.clone());
        for token in NounReader::new(En).unwrap().tokens(&text).unwrap().iter() {
            prop_assert!(!text[token.place.clone()].is_empty());
        }
    }
}
