//! Reading bzip2 block by block agrees with the plain decoder, on sound and damaged files.

#![no_main]

use std::io::Read;

use bzip2::{Compression, read::BzEncoder, read::MultiBzDecoder};
use mayutsuba_fuzz::texts_of;

libfuzzer_sys::fuzz_target!(|input: (Vec<String>, Vec<(u16, u8)>, u8)| {
    let (texts, flips, cut) = input;
    let mut file = Vec::new();
    for text in texts.iter().take(3) {
        let line = format!("{}\n", serde_json::json!({ "text": text }));
        BzEncoder::new(line.as_bytes(), Compression::fast()).read_to_end(&mut file).unwrap();
    }
    let sound = file.clone();
    // The first four bytes say that it is bzip2.
    let Some(body) = file.len().checked_sub(4) else { return };
    for &(at, bits) in &flips {
        file[4 + usize::from(at) % body] ^= bits;
    }
    file.truncate(file.len() - usize::from(cut).min(body));

    let mut plain = Vec::new();
    let found = texts_of(&file).ok();
    match MultiBzDecoder::new(&file[..]).read_to_end(&mut plain) {
        Ok(_) => assert_eq!(found, texts_of(&plain).ok()),
        // Damage that leaves every block and checksum sound, such as to a header, may pass.
        Err(_) => assert!(found.is_none() || found == texts_of(&sound).ok()),
    }
});
