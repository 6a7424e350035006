//! The store that the targets share.

use std::path::Path;

use mayutsuba::{
    indexing,
    store::{Store, StoreError},
};

pub fn starter() -> Result<Store, StoreError> {
    indexing::current_store(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/fuzz-data"))
}
