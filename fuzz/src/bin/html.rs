//! Any HTML splits into blocks, of which some are its own, and some of those its main text.

#![no_main]

use mayutsuba::page;

libfuzzer_sys::fuzz_target!(|html: &str| {
    if let Ok(blocks) = page::blocks_from_html(html) {
        let page::Parts { main, own, .. } = page::parts(&blocks, Default::default());
        assert!(own.is_sorted() && own.iter().all(|&index| index < blocks.len()));
        assert!(main.is_sorted() && main.iter().all(|index| own.binary_search(index).is_ok()));
    }
});
