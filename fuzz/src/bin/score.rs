//! Any query and page give a report whose points add up, and whose places hold their own text.

#![no_main]

use std::cell::RefCell;

use mayutsuba::{
    analysis::{Analyst, Page},
    language::Language,
    page,
    relatedness::Method,
};

/// Random text alone is seldom long enough, or plainly enough in one language, to be scored.
const PROSE: [&str; 2] = [
    "地震が起きたら、まず机の下に入って頭を守ります。揺れが収まってから火を消し、\
    出口を確かめます。今だけ特別価格、送料無料で、全額返金の保証もある水晶が、家族を必ず守ります。",
    "When the ground shakes, get under a table and cover your head. Wait until it stops, and then turn off \
    the stove and check the door. Order our crystal today for half the price, with free shipping and \
    a full refund, and it is sure to keep your whole family safe.",
];

thread_local! {
    static ANALYSTS: RefCell<[Analyst; Language::ALL.len()]> =
        Language::ALL.map(|one| Analyst::new(mayutsuba_fuzz::starter(one).unwrap()).unwrap()).into();
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (query, page) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    let query = String::from_utf8_lossy(query);
    let Ok(text) = page::readable_text(page, None) else { return };
    let Ok(Ok(mut blocks)) = page::unopened(&text) else { return };
    blocks.extend(page::blocks_from_text(PROSE[bytes.len() % PROSE.len()]));
    let page = Page::of(&blocks, &query);
    ANALYSTS.with_borrow_mut(|analysts| {
        let analyst = &mut analysts[page.language as usize];
        // A query past the limit is refused.
        let Ok(report) = analyst.score(&query, &page, Method::Default) else { return };
        analyst.relate(&query, &[], Method::Default).unwrap();
        if !report.findings.is_empty() {
            let lost: u8 = report.findings.iter().map(|finding| finding.points).sum();
            assert_eq!(report.score, Some(100 - lost));
        }
        let sentences = report.findings.iter().flat_map(|finding| &finding.sentence);
        for place in report.underlines.iter().map(|underline| &underline.place).chain(sentences) {
            let units: Vec<_> = blocks[place.block].text.encode_utf16().collect();
            assert_eq!(String::from_utf16(&units[place.start..place.end]).unwrap(), place.term);
        }
    });
});
