//! Reads the entries of SudachiDict's `system.dic`, in the format of its releases up to 2025.

use std::io::{Cursor, Seek};

use anyhow::{Result, ensure};
use byteorder::{LE, ReadBytesExt};

const FORMAT: u64 = 0xce9f_011a_9239_4434;
const HEADER_BYTES: u64 = 272;

pub struct Entry {
    pub surface: String,
    pub normal_form: String,
    /// In katakana.
    pub reading: String,
    /// Four levels of part of speech, the conjugation, and the form.
    pub grammar: Vec<String>,
    /// The lower, the likelier.
    pub cost: i16,
}

impl Entry {
    /// It is a word in its dictionary form, and no affix.
    pub fn stands_alone(&self) -> bool {
        matches!(self.grammar[5].as_str(), "*" | "終止形-一般")
            && !matches!(self.grammar[0].as_str(), "接頭辞" | "接尾辞")
    }

    pub fn is_verb(&self) -> bool {
        self.grammar[0] == "動詞"
    }

    pub fn is_name(&self) -> bool {
        self.grammar[1] == "固有名詞"
    }

    pub fn is_common_noun(&self) -> bool {
        self.grammar[1] == "普通名詞"
    }
}

pub fn entries(bytes: &[u8]) -> Result<Vec<Entry>> {
    let file = &mut Cursor::new(bytes);
    ensure!(file.read_u64::<LE>()? == FORMAT, "this is not a system.dic of SudachiDict 20230927");
    file.set_position(HEADER_BYTES);
    let grammars: Vec<Vec<String>> = (0..file.read_u16::<LE>()?)
        .map(|_| (0..6).map(|_| string(file)).collect())
        .collect::<Result<_>>()?;
    let connections = i64::from(file.read_u16::<LE>()?) * i64::from(file.read_u16::<LE>()?);
    file.seek_relative(2 * connections)?;
    // The trie, and its table of ids.
    for unit in [4, 1] {
        let count = file.read_u32::<LE>()?;
        file.seek_relative(unit * i64::from(count))?;
    }
    let count = file.read_u32::<LE>()? as usize;
    let (mut contexts_and_costs, mut offsets) = (vec![0; 3 * count], vec![0; count]);
    file.read_i16_into::<LE>(&mut contexts_and_costs)?;
    file.read_u32_into::<LE>(&mut offsets)?;

    let entry = |(&offset, &[_, _, cost]): (&u32, &[i16; 3])| {
        file.set_position(offset.into());
        let surface = string(file)?;
        length(file)?;
        let grammar = grammars[usize::from(file.read_u16::<LE>()?)].clone();
        let or_surface = |text: String| if text.is_empty() { surface.clone() } else { text };
        let normal_form = or_surface(string(file)?);
        file.read_i32::<LE>()?;
        let reading = or_surface(string(file)?);
        Ok(Entry { surface, normal_form, reading, grammar, cost })
    };
    offsets.iter().zip(contexts_and_costs.as_chunks().0).map(entry).collect()
}

fn length(file: &mut Cursor<&[u8]>) -> Result<usize> {
    let first = usize::from(file.read_u8()?);
    Ok(if first < 0x80 { first } else { (first & 0x7F) << 8 | usize::from(file.read_u8()?) })
}

fn string(file: &mut Cursor<&[u8]>) -> Result<String> {
    let mut units = vec![0; length(file)?];
    file.read_u16_into::<LE>(&mut units)?;
    Ok(String::from_utf16(&units)?)
}
