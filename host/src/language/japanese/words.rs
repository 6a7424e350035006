//! Vocabulary that a user adds to IPADIC. It is kept as rows in IPADIC's 13 columns.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use csv::StringRecord;
use lindera::{
    LinderaResult,
    dictionary::{Dictionary, DictionaryBuilder, UserDictionary},
    mode::Mode,
    segmenter::Segmenter,
    worker::SegmentWorker,
};

use super::segmenter::kind_of;
use crate::language::{Kind, Words, fold};

/// Every start of the host compiles the words, and every thread holds a copy.
const MAX_WORDS: usize = 200_000;
const MAX_WORD_CHARS: usize = 100;
const COLUMNS: usize = 13;
/// IPADIC's context ids are below this.
const CONTEXTS: u16 = 1316;
/// The context id and the part of speech of a word that comes without them.
const NOUN_CONTEXT: u16 = 1285;
const NOUN: [&str; 4] = ["名詞", "一般", "*", "*"];
/// How much cheaper such a word is than IPADIC's own best reading of its letters. With 12,700
/// Wikipedia titles as words, in a million characters of real text, 99.8% of their occurrences
/// stay whole, and they cut into a quarter as many other words as at lindera's flat -10000.
const ADVANTAGE: i64 = 4000;

/// A word without its cost. Spellings that fold alike are one word.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Word {
    surface: String,
    contexts: [u16; 2],
    part_of_speech: [String; 4],
}

/// Each line is a word, or a row of NEologd: word, two context ids, cost, part of speech, ...
pub fn parse(list: &str) -> Result<Words> {
    let dictionary = mayutsuba_dictionary::load()?;
    let mut ipadic = Segmenter::new(Mode::Normal, dictionary, None).into_worker();
    let mut costs = BTreeMap::new();
    for (number, line) in (1..).zip(list.replace("\r\n", "\n").split(['\n', '\r'])) {
        let row = read_row(line).with_context(|| format!("line {number}"))?;
        let Some((word, cost)) = row else { continue };
        let cost = cost.map_or_else(|| fitted_cost(&word, &mut ipadic), Ok)?;
        costs.entry(word).and_modify(|least| *least = cost.min(*least)).or_insert(cost);
        ensure!(costs.len() <= MAX_WORDS, "it has more than {MAX_WORDS} words; keep fewer");
    }
    ensure!(!costs.is_empty(), "it has no words; give one word a line");
    let mut rows = csv::Writer::from_writer(Vec::new());
    for (Word { surface, contexts: [left, right], part_of_speech }, cost) in costs {
        // Conjugations and readings play no part in finding nouns.
        rows.serialize((surface, left, right, cost, part_of_speech, ["*"; 5]))?;
    }
    Ok(Words { rows: String::from_utf8(rows.into_inner()?)? })
}

pub fn compile(words: &Words, system: &Dictionary) -> Result<Option<UserDictionary>> {
    if words.rows.is_empty() {
        return Ok(None);
    }
    let builder = DictionaryBuilder::new((*system.metadata).clone())
        .with_system_matrix(&system.connection_cost_matrix);
    Ok(Some(builder.build_user_dict_from_reader(words.rows.as_bytes())?))
}

/// None for a blank line, a comment, or Excel's `sep=;`.
fn read_row(line: &str) -> Result<Option<(Word, Option<i16>)>> {
    let cells = cells_of(line)?;
    let mut cells: Vec<_> = cells.iter().map(str::trim).collect();
    // A spreadsheet pads each row to the longest.
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    let (contexts, cost, part_of_speech) = match cells[..] {
        [] => return Ok(None),
        [comment, ..] if comment.starts_with('#') && cells.len() < COLUMNS => return Ok(None),
        ["sep="] => return Ok(None),
        [word] if !word.contains(char::is_alphabetic) => bail!("it has no letter; remove it"),
        [_] => ([NOUN_CONTEXT; 2], None, NOUN),
        [_, left, right, cost, class, first, second, third, ..] => {
            let not_a_cost = || format!("the cost \"{cost:.20}\" is not a number within ±32767");
            let cost = (!cost.is_empty()).then(|| cost.parse().ok().with_context(not_a_cost));
            ([context(left)?, context(right)?], cost.transpose()?, [class, first, second, third])
        }
        _ => bail!("it has {} columns; give one word a line, or NEologd's {COLUMNS}", cells.len()),
    };
    let surface = fold(cells[0]).trim().to_owned();
    ensure!(!surface.is_empty(), "the first column, the word, is empty");
    ensure!(surface.chars().count() <= MAX_WORD_CHARS, "it is too long; give one word a line");
    ensure!(!cells.concat().contains(char::is_control), "it has a control character; remove it");
    Ok(Some((Word { surface, contexts, part_of_speech: part_of_speech.map(String::from) }, cost)))
}

fn cells_of(line: &str) -> Result<StringRecord> {
    let count = |delimiter: &u8| line.bytes().filter(|byte| byte == delimiter).count();
    let delimiter = b";\t,".iter().copied().max_by_key(count).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(delimiter).buffer_capacity(line.len() + 1);
    let mut cells = StringRecord::new();
    reader.from_reader(line.as_bytes()).read_record(&mut cells)?;
    Ok(cells)
}

/// MeCab's user dictionaries may leave the id to be filled in.
fn context(cell: &str) -> Result<u16> {
    match cell.parse() {
        Ok(id) if id < CONTEXTS => Ok(id),
        _ if matches!(cell, "" | "-1" | "*") => Ok(NOUN_CONTEXT),
        _ => bail!("\"{cell:.20}\" is not a context id of IPADIC; use rows made for IPADIC"),
    }
}

/// One low cost for all words would make short ones cut into longer ones: ミン into ビタミン.
fn fitted_cost(word: &Word, ipadic: &mut SegmentWorker) -> LinderaResult<i16> {
    const BOUNDARY: u32 = 0;
    let Dictionary { metadata, connection_cost_matrix: matrix, .. } =
        &ipadic.segmenter().dictionary;
    let [left, right] = word.contexts;
    // The compiled matrix numbers contexts in an order of its own.
    let renumbered =
        metadata.context_id_map.as_ref().map(|map| [map.map_left(left), map.map_right(right)]);
    let [left, right] = renumbered.unwrap_or(word.contexts).map(u32::from);
    let joints = i64::from(matrix.cost(BOUNDARY, left) + matrix.cost(right, BOUNDARY));
    let (mut tokens, best) =
        ipadic.segment_nbest(&word.surface, 1, false, None)?.pop().unwrap_or_default();
    let is_known = match &mut tokens[..] {
        [only] if only.word_id.is_system() => {
            let kind = kind_of(only.details_iter());
            kind.is_noun() && kind != Kind::Suffix
        }
        _ => false,
    };
    // A noun that IPADIC has keeps its own entry, which knows its kind.
    let cost = if is_known { i64::MAX } else { best - joints - ADVANTAGE };
    Ok(cost.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Analyser, Compound, Language};

    /// The words of the compounds of `text`.
    fn segment(list: &str, text: &str) -> String {
        let mut words = Vec::new();
        let mut reader = Analyser::new(Language::Ja, &parse(list).unwrap()).unwrap().reader();
        let collect = |compound: Compound| {
            words.extend((0..compound.part_count()).map(|at| compound.name(at..at + 1).to_owned()))
        };
        reader.read(text, collect).unwrap();
        words.join("|")
    }

    #[test]
    fn listed_words_become_nouns_in_any_width_and_case() {
        let list = "鬼滅の刃\nふるさと納税\nｉＰＳ細胞\nﾓﾔﾓﾔ病\nお薬手帳";
        let text = "鬼滅の刃を見た。ふるさと納税とIPS細胞とモヤモヤ病を調べ、お薬手帳に書く。";
        assert_eq!(segment(list, text), "鬼滅の刃|ふるさと納税|ips細胞|モヤモヤ病|お薬手帳");
    }

    #[test]
    fn short_words_do_not_cut_into_longer_ones() {
        let text = "東京都でビタミンのmailを読み、それからしばらく休んだ。";
        assert_eq!(segment("京都\nミン\nai\nからし", text), "東京|都|ビタミン|mail");
    }

    #[test]
    fn a_row_of_neologd_keeps_its_cost_and_part_of_speech() {
        let list = "君の名は。,1288,1288,-2000,名詞,固有名詞,一般,*,*,*,君の名は。,キミノナハ,キミノナワ\n\
                    アリアリ,1281,1281,0,副詞,一般,*,*,*,*,アリアリ,アリアリ,アリアリ\n\
                    ぴえん,,,,名詞,一般,*,*,*,*,ぴえん,ピエン,ピエン";
        assert_eq!(
            segment(list, "君の名は。をアリアリ思い出し、ぴえんと言う"),
            "君の名は。|ぴえん"
        );
    }

    #[test]
    fn a_list_from_a_spreadsheet_gives_the_same_words() {
        let saved = "sep=,\r\n# 病名\r\n\"水素水\",,\r\n,,\r\n\u{3000}認知症 \t\r\n水素水";
        assert_eq!(parse(saved).unwrap(), parse("認知症\n水素水\n").unwrap());
    }

    #[test]
    fn a_bad_row_is_named_with_its_cause() {
        for (row, cause) in [
            ("水素水,名詞,スイソスイ", "line 3: it has 3 columns"),
            ("水素水,4786,4786,10,名詞,一般,*,*,*,*,*,*,*", "line 3: \"4786\" is not a context id"),
            ("水素水,1285,1285,安い,名詞,一般,*,*,*,*,*,*,*", "line 3: the cost \"安い\""),
        ] {
            let error = parse(&format!("認知症\r\n\r\n{row}")).unwrap_err();
            assert!(format!("{error:#}").starts_with(cause), "{error:#}");
        }
    }
}
