//! Remembers what was looked up for recent words. Pages repeat each other's, and a search of a
//! large table waits for memory several times over.

use std::hash::{BuildHasher, RandomState};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// With so many it starts afresh.
const MAX_WORDS: usize = 50_000;

pub struct Memo<Value> {
    by_hash: FxHashMap<u64, Value>,
    /// Secret, so that no page can make two words collide.
    seed: u64,
}

impl<Value> Default for Memo<Value> {
    fn default() -> Self {
        Self { by_hash: FxHashMap::default(), seed: RandomState::new().hash_one(()) }
    }
}

impl<Value: Copy> Memo<Value> {
    pub fn get(&self, word: &str) -> Option<Value> {
        self.by_hash.get(&self.hash(word)).copied()
    }

    /// Gives the value back.
    pub fn insert(&mut self, word: &str, value: Value) -> Value {
        if self.by_hash.len() == MAX_WORDS {
            self.by_hash.clear();
        }
        self.by_hash.insert(self.hash(word), value);
        value
    }

    pub fn recall(&mut self, word: &str, look_up: impl FnOnce() -> Value) -> Value {
        self.get(word).unwrap_or_else(|| self.insert(word, look_up()))
    }

    fn hash(&self, word: &str) -> u64 {
        xxh3_64_with_seed(word.as_bytes(), self.seed)
    }
}
