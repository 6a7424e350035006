use std::{fs, path::Path};

use proptest::{collection::btree_set, prelude::*, test_runner::RngSeed};

use super::{
    format::pages::{self, Section},
    *,
};
use crate::language::Language;

fn provenance() -> Provenance {
    Provenance {
        language: Language::Ja.code.into(),
        analyser: Language::Ja.analyser.into(),
        ..Provenance::default()
    }
}

/// Noun n is named `n` and is in every document whose number n + 1 divides.
fn write_divisors(path: &Path, nouns: u32, documents: u32) {
    StoreWriter::create(path, provenance(), &"words", |writer| {
        for noun in 0..nouns {
            let list: Vec<_> = (0..documents).step_by(noun as usize + 1).collect();
            let mut encoded = Vec::new();
            postings::encode(&list, &mut encoded);
            writer.add_noun(noun.to_string().as_bytes(), list.len() as u32, &encoded)?;
        }
        (0..documents).try_for_each(|document| {
            let list: Vec<_> = (0..nouns).filter(|noun| document % (noun + 1) == 0).collect();
            writer.add_document(Origin::Text, &list)
        })
    })
    .unwrap();
}

/// Asks every question of such a store. A wrong answer panics.
fn check_divisors(path: &Path, nouns: u32, documents: u32) -> Result<(), StoreError> {
    let store = Store::open(path)?;
    assert_eq!((store.header().nouns, store.header().documents), (nouns, documents));
    assert_eq!(store.words::<String>()?, "words");
    assert_eq!(store.noun_id("none")?, None);
    for noun in (0..nouns).map(NounId) {
        let expected: Vec<_> =
            (0..documents).step_by(noun.0 as usize + 1).map(DocumentId).collect();
        for _ in ["searched", "remembered"] {
            assert_eq!(store.noun_id(&noun.0.to_string())?, Some(noun));
        }
        assert_eq!(store.noun_name(noun)?, noun.0.to_string());
        assert_eq!(store.document_count(noun) as usize, expected.len());
        assert_eq!(store.documents_with(noun, usize::MAX)?, expected);
        assert_eq!(store.documents_with(noun, 33)?, expected[..expected.len().min(33)]);
    }
    for document in 0..documents {
        let mut found = Vec::new();
        store.visit_nouns(DocumentId(document), |ids| found.extend_from_slice(ids))?;
        let expected = (0..nouns).filter(|noun| document % (noun + 1) == 0);
        assert!(found.iter().copied().eq(expected));
    }
    let all: Vec<_> = (0..documents).map(DocumentId).collect();
    let counts = (0..nouns).map(|noun| (NounId(noun), documents.div_ceil(noun + 1)));
    assert!(store.count_nouns(&all)?.into_iter().eq(counts));
    Ok(())
}

fn write_newer(path: &Path) {
    pages::create(path, |mut pages| pages.write_whole(Section::Header, br#"{"format":2}"#))
        .unwrap();
}

fn publish(catalogue: &Catalogue, write: impl FnOnce(&Path)) -> std::path::PathBuf {
    let draft = catalogue.draft().unwrap();
    write(&draft.file());
    catalogue.publish(draft).unwrap()
}

/// Built with `--no-starter` and the added word 3Dプリンター from 24,000 texts 猫がN匹。, and:
/// two passages, on 津波 and then on 毛布; a text on 津波 and 3Dプリンター; one on that, 毛布 and 猫.
#[test]
fn the_committed_store_of_format_1_is_read() -> Result<(), StoreError> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1/store.redb");
    let store = Store::open(Path::new(path))?;
    store.verify()?;
    let Header { documents, nouns, pairs, provenance, .. } = store.header();
    assert_eq!((*documents, *nouns, *pairs, provenance.unit), (24_004, 4, 24_007, Unit::Passage));
    assert!(
        store.words::<serde_json::Value>()?["rows"].as_str().unwrap().starts_with("3dプリンター,")
    );

    let documents_with = |name| store.documents_with(store.noun_id(name)?.unwrap(), usize::MAX);
    let beside = |name| -> Result<Vec<_>, StoreError> {
        let tally = store.count_nouns(&documents_with(name)?)?;
        tally
            .iter()
            .map(|&(noun, count)| Ok(format!("{} {count}", store.noun_name(noun)?)))
            .collect()
    };
    assert_eq!(beside("3dプリンター")?, ["猫 1", "津波 1", "毛布 1", "3dプリンター 2"]);
    assert_eq!(beside("猫")?, ["猫 24001", "毛布 1", "3dプリンター 1"]);
    let (first, second) = (documents_with("津波")?[1], documents_with("毛布")?[1]);
    assert_eq!((second.0, store.source_of(second)), (first.0 + 1, first.0));
    assert!(!store.is_starter(first));
    Ok(())
}

#[test]
fn lists_longer_than_a_page_are_read_whole() {
    let folder = tempfile::tempdir().unwrap();
    for (nouns, documents) in [(4, 50_000), (50_000, 3), (0, 0)] {
        let path = folder.path().join(nouns.to_string());
        write_divisors(&path, nouns, documents);
        check_divisors(&path, nouns, documents).unwrap();
    }
}

#[test]
fn damage_gives_the_right_answer_or_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("store");
    write_divisors(&path, 40, 900);
    let sound = fs::read(&path).unwrap();
    let mut noticed = 0;
    let mut check = |damage: &dyn Fn(&mut Vec<u8>)| {
        let mut bytes = sound.clone();
        damage(&mut bytes);
        fs::write(&path, bytes).unwrap();
        match check_divisors(&path, 40, 900) {
            Ok(()) => {}
            Err(StoreError::Damaged(_)) => {
                assert!(Store::open(&path).and_then(|store| store.verify()).is_err());
                noticed += 1;
            }
            Err(other) => panic!("{other}"),
        }
    };
    for start in (0..sound.len()).step_by(4096) {
        check(&|bytes| bytes[start..start + 4096].fill(0));
        check(&|bytes| bytes.truncate(start));
        // redb's own structure is at the start of a page.
        for bit in (0..160).step_by(7).chain((160..4096 * 8).step_by(2777)) {
            check(&|bytes| bytes[start + bit / 8] ^= 1 << (bit % 8));
        }
    }
    assert!(noticed > 100, "only {noticed} were noticed");
}

#[test]
fn a_newer_store_is_refused_and_outlives_later_builds() {
    let folder = tempfile::tempdir().unwrap();
    let catalogue = Catalogue::new(folder.path(), Language::Ja);
    let newer = publish(&catalogue, write_newer);
    let opened = catalogue.open("0", |_| unreachable!("there is a store"));
    assert!(matches!(opened, Err(StoreError::TooNew(_))));

    for _ in 0..3 {
        publish(&catalogue, |path| write_divisors(path, 1, 1));
    }
    assert!(newer.exists());
}

#[test]
fn a_store_of_another_language_or_analyser_is_neither_opened_nor_adopted() {
    let folder = tempfile::tempdir().unwrap();
    let catalogue = Catalogue::new(folder.path(), Language::Ja);
    for (cause, provenance) in [
        ("korean", Provenance { language: "korean".into(), ..provenance() }),
        ("unidic", Provenance { analyser: "unidic".into(), ..provenance() }),
    ] {
        let file = folder.path().join("foreign").with_extension(&cause[..1]);
        StoreWriter::create(&file, provenance, &"words", |_| Ok(())).unwrap();
        assert!(matches!(Store::open(&file), Err(StoreError::Foreign { .. })));
        assert!(catalogue.adopt(&file).unwrap_err().to_string().contains(cause));
    }
    assert!(catalogue.uses_starter() && catalogue.entries().is_empty());
}

#[test]
fn an_open_store_notices_a_build_and_a_rollback_and_still_answers() {
    let folder = tempfile::tempdir().unwrap();
    let catalogue = Catalogue::new(folder.path(), Language::Ja);
    let open = || {
        let write_starter = |draft: &Draft| {
            write_divisors(&draft.file(), 1, 1);
            Ok(())
        };
        catalogue.open("0", write_starter).unwrap()
    };
    for documents in [2, 3] {
        let before = open();
        assert!(!before.is_superseded());
        publish(&catalogue, |path| write_divisors(path, 1, documents));
        assert!(before.is_superseded());
        assert_eq!(before.documents_with(NounId(0), 9).unwrap().len() as u32, documents - 1);
    }
    let before = open();
    catalogue.roll_back().unwrap();
    assert!(before.is_superseded());
    assert_eq!(open().header().documents, 2);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn lists_survive_encoding(ids in btree_set(any::<u32>(), 0..100), shift in 0..32) {
        let ids: Vec<_> = ids.iter().map(|id| id >> shift).collect();
        let (mut encoded, mut decoded) = (Vec::new(), Vec::new());
        postings::encode(&ids, &mut encoded);
        postings::decode(&encoded, |block| decoded.extend_from_slice(block));
        prop_assert_eq!(decoded, ids);
    }
}
