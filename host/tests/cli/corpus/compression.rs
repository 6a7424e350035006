use mayutsuba::corpus::{Entries, Entry};

use super::{assert_mentions, bzip2, drain, gzip, texts_of};

type Compress = fn(&[u8]) -> Vec<u8>;

const COMPRESSORS: [Compress; 3] =
    [|plain| gzip(plain), |plain| bzip2(plain), |plain| zstd::encode_all(plain, 1).unwrap()];

fn corpus(documents: usize) -> (Vec<String>, Vec<u8>) {
    let texts: Vec<_> = (0..documents).map(|n| format!("第{}号の地震と津波", n * n)).collect();
    let lines: String = texts.iter().map(|text| format!("{{\"text\":\"{text}\"}}\n")).collect();
    (texts, lines.into())
}

#[test]
fn every_compression_is_read_across_blocks_and_streams() {
    let (texts, plain) = corpus(30_000);
    // The joint falls inside a character, and there is an empty stream in it.
    let (first, second) = plain.split_at(10);
    for compress in COMPRESSORS {
        let file = [first, &[], second].map(compress).concat();
        assert!(texts_of(file).unwrap() == texts);
    }
}

#[test]
fn a_file_cut_off_at_any_byte_is_refused() {
    for compress in COMPRESSORS {
        let file = compress(&corpus(5).1);
        for length in 4..file.len() {
            let message = texts_of(&file[..length]).unwrap_err();
            assert_mentions(&message, &["file: line ", "cut off or damaged"]);
        }
    }
}

#[test]
fn a_flipped_bit_in_bzip2_never_changes_the_text() {
    let (texts, plain) = corpus(4);
    let file = plain.split_inclusive(|&byte| byte == b'\n').map(bzip2).collect::<Vec<_>>().concat();
    for at in 4..file.len() {
        let mut damaged = file.clone();
        damaged[at] ^= 1 << (at % 8);
        assert!(texts_of(damaged).map_or(true, |found| found == texts), "byte {at}");
    }
}

#[test]
fn a_randomised_block_of_bzip2_is_read() {
    // The flag follows the block's checksum. Randomising leaves the first 600 bytes as they are.
    let (texts, plain) = corpus(4);
    let mut file = bzip2(plain);
    file[14] |= 0x80;
    assert_eq!(texts_of(file).unwrap(), texts);
}

#[test]
fn a_block_of_bzip2_whose_bits_spell_a_magic_number_is_read() {
    // A block lists the bytes that it uses as a bitmap, so these texts put the number there.
    for magic in [0x3141_5926_5359_u64, 0x1772_4538_5090] {
        let used = (0..48).filter(|bit| magic >> (47 - bit) & 1 == 1);
        let text: String = used.map(|bit| char::from(b' ' + bit)).collect();
        assert_eq!(texts_of(bzip2(&text)).unwrap(), [text]);
    }
}

#[test]
fn a_block_of_bzip2_that_expands_to_many_megabytes_is_read_whole() {
    let plain = format!("{{\"text\":\"地震\"}}{}\n{{\"text\":\"津波\"}}", " ".repeat(9 << 20));
    let file = drain(bzip2::read::BzEncoder::new(plain.as_bytes(), bzip2::Compression::best()));
    assert_eq!(texts_of(file).unwrap(), ["地震", "津波"]);
}

#[test]
fn damage_deep_in_bzip2_is_named_as_such_and_gives_no_garbled_text() {
    let (texts, plain) = corpus(100_000);
    let sound = bzip2(plain);
    for tenths in [1, 5, 9] {
        let mut file = sound.clone();
        file[sound.len() * tenths / 10] ^= 1;
        let entries: Vec<_> = match Entries::open("file".into(), &file[..]) {
            Ok(entries) => entries.collect(),
            Err(error) => vec![Err(error)],
        };
        let (last, before) = entries.split_last().unwrap();
        assert_mentions(&format!("{:#}", last.as_ref().unwrap_err()), &["bzip2 data", "damaged"]);
        for (entry, text) in before.iter().zip(&texts) {
            assert!(
                matches!(entry, Ok(Entry::Document { document, .. }) if document.text == *text)
            );
        }
    }
}

#[test]
fn a_document_past_32_mib_is_refused_in_every_format() {
    let filler = gzip(vec![b'a'; 1 << 20]).repeat(1000);
    for start in ["{\"text\":\"", "<doc id=\"1\">\n", "<mediawiki><page><text>", "<html>", "a"] {
        let bomb = [gzip(start), filler.clone()].concat();
        assert_mentions(&texts_of(bomb).unwrap_err(), &["longer than 32 MiB"]);
    }
}

#[test]
fn the_limit_is_for_one_document_and_not_for_the_file() {
    let line = gzip(format!("{{\"text\":\"地震\"}}{}\n", " ".repeat(1 << 20)));
    assert_eq!(texts_of(line.repeat(40)).unwrap().len(), 40);
}
