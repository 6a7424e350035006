use std::collections::{BTreeMap, BTreeSet};

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::{passages::passages, *};
use crate::{
    corpus::Document,
    store::{DocumentId, NounId},
};

const NOUNS: [&str; 8] = ["地震", "津波", "火山", "猫", "病院", "新幹線", "送料", "コーヒー"];

fn plan(unit: Unit) -> Plan {
    Plan { language: Language::Ja, unit, starter: false, words: Words::default() }
}

fn feed(texts: &[String], sink: &mut Sink) -> Result<Vec<corpus::Source>> {
    texts.iter().try_for_each(|text| sink(Document { title: None, text: text.clone() }))?;
    let documents = texts.len() as u64;
    Ok(vec![corpus::Source { name: "texts".into(), documents, attribution: None }])
}

/// The store stays readable for as long as its draft lives.
fn store_of(texts: &[String], plan: &Plan) -> (Store, Draft, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let draft = Draft::beside(&folder.path().join("store")).unwrap();
    build(&draft, plan, |sink| feed(texts, sink)).unwrap();
    (Store::open(&draft.file()).unwrap(), draft, folder)
}

type Contents = (Vec<(String, Vec<DocumentId>)>, Vec<(u32, Vec<NounId>)>);

fn contents(store: &Store) -> Contents {
    let noun = |id| (store.noun_name(id).unwrap(), store.documents_with(id, usize::MAX).unwrap());
    let document = |id| {
        let nouns = store.count_nouns(&[id]).unwrap().into_iter().map(|(noun, _)| noun);
        (store.source_of(id), nouns.collect())
    };
    (
        (0..store.header().nouns).map(NounId).map(noun).collect(),
        (0..store.header().documents).map(DocumentId).map(document).collect(),
    )
}

fn sentence(nouns: &[usize]) -> String {
    nouns.iter().map(|&noun| NOUNS[noun]).collect::<Vec<_>>().join("と") + "がある。"
}

/// Several chunks of texts, of one to four passages each.
fn many_texts() -> Vec<String> {
    let text = |n: usize| {
        let sentence = |k: usize| format!("{n}の{}", sentence(&[(n + k / 20) % 8, n / 8 % 8]));
        (0..10 + n % 70).map(sentence).collect()
    };
    (0..600).map(text).collect()
}

#[test]
fn a_store_does_not_depend_on_threads_or_on_the_order_of_its_input() {
    let mut texts = many_texts();
    let built = |texts: &[String], threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| contents(&store_of(texts, &plan(Unit::Passage)).0))
    };
    let first = built(&texts, 1);
    assert!(first.1.len() > texts.len());
    texts.reverse();
    assert_eq!(built(&texts, 5), first);
}

#[test]
fn documents_may_be_turned_round_in_several_passes() {
    let (texts, plan) = (&many_texts()[..40], plan(Unit::Passage));
    let (whole, draft, _folder) = store_of(texts, &plan);
    let (inverted, _) = inversion::invert(draft.folder(), &plan, |sink| feed(texts, sink)).unwrap();
    let path = draft.folder().join("in passes");
    StoreWriter::create(&path, whole.header().provenance.clone(), &plan.words, |writer| {
        merge::merge(draft.folder(), inverted, plan.min_documents(), 10, writer)
    })
    .unwrap();
    assert!(whole.header().pairs > 50);
    assert_eq!(contents(&Store::open(&path).unwrap()), contents(&whole));
}

#[test]
fn passages_know_their_text_and_drop_nouns_seen_once() {
    let texts = ["地震がある。".repeat(140), "猫と火山がある。".into(), "猫がいる。".into()];
    let (store, _draft, _folder) = store_of(&texts, &plan(Unit::Passage));
    let sources = |noun| -> BTreeSet<_> {
        let documents = store.documents_with(store.noun_id(noun).unwrap().unwrap(), 9).unwrap();
        documents.into_iter().map(|document| store.source_of(document)).collect()
    };
    assert_eq!(store.header().documents, 3 + 1 + 1);
    assert_eq!((sources("地震").len(), sources("猫").len()), (1, 2));
    assert_eq!(store.noun_id("火山").unwrap(), None);
    assert_eq!([1, 2, 3, 4].map(|least| store.nouns_in_at_least(least)), [2, 2, 1, 0]);
}

#[test]
fn the_starter_is_told_apart_from_the_corpus() {
    let texts = ["ユニクロと猫。".into(), "ユニクロと犬。".into()];
    let (store, _draft, _folder) = store_of(&texts, &Plan::usual(Language::Ja));
    let kinds = |noun| -> Vec<_> {
        let documents = store.documents_with(store.noun_id(noun).unwrap().unwrap(), 9).unwrap();
        documents.into_iter().map(|document| store.is_starter(document)).collect()
    };
    assert_eq!(kinds("ユニクロ"), [false; 2]);
    assert_eq!(kinds("地震"), [true; 9]);
}

#[test]
fn a_passage_ends_with_a_sentence_or_else_at_a_gap() {
    let lengths =
        |text: &str| passages(text, Language::Ja).map(|p| p.chars().count()).collect::<Vec<_>>();
    assert_eq!(lengths(&("あ".repeat(99) + "。").repeat(9)), [300; 3]);
    assert_eq!(lengths(&("あ".repeat(49) + " ").repeat(20)), [600, 400]);
    assert_eq!(lengths(&"あ".repeat(1250)), [600, 650]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn passages_make_up_their_text(text in "(地震|😀|。|\n| |[a-zあ-ん]{40}){0,120}") {
        prop_assert_eq!(passages(&text, Language::Ja).collect::<String>(), text);
    }

    #[test]
    fn counts_equal_a_naive_count(corpus in vec(vec(0..NOUNS.len(), 0..6), 1..80)) {
        let texts: Vec<_> = corpus.iter().map(|nouns| sentence(nouns)).collect();
        let (store, _draft, _folder) = store_of(&texts, &plan(Unit::Document));
        let distinct: BTreeSet<_> = corpus.iter().collect();
        prop_assert_eq!(store.header().documents as usize, distinct.len());
        prop_assert_eq!(store.header().provenance.duplicates as usize, corpus.len() - distinct.len());

        for (query, name) in NOUNS.iter().enumerate() {
            let mut expected = BTreeMap::new();
            for nouns in distinct.iter().filter(|nouns| nouns.contains(&query)) {
                for &noun in BTreeSet::from_iter(*nouns) {
                    *expected.entry(NOUNS[noun].to_owned()).or_insert(0) += 1;
                }
            }
            let id = store.noun_id(name)?;
            prop_assert_eq!(id.map(|id| store.document_count(id)), expected.get(*name).copied());
            let Some(id) = id else { continue };
            let tally = store.count_nouns(&store.documents_with(id, usize::MAX)?)?;
            let named = tally.iter().map(|&(noun, count)| (store.noun_name(noun).unwrap(), count));
            prop_assert_eq!(named.collect::<BTreeMap<_, _>>(), expected);
        }
    }
}
