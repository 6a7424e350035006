//! What the targets share.

use std::path::Path;

use mayutsuba::{
    corpus::{Entries, Entry},
    indexing,
    language::Language,
    store::{Store, StoreError},
};

pub fn starter(language: Language) -> Result<Store, StoreError> {
    indexing::current_store(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/fuzz-data"),
        language,
    )
}

/// The text of each document of a file, or the message for one that cannot be read.
pub fn texts_of(file: &[u8]) -> Result<Vec<String>, String> {
    let explain = |error| format!("{error:#}");
    let mut texts = Vec::new();
    for entry in Entries::open("file".into(), file).map_err(explain)? {
        if let Entry::Document { document, .. } = entry.map_err(explain)? {
            assert!(!document.text.trim().is_empty());
            texts.push(document.text);
        }
    }
    Ok(texts)
}
