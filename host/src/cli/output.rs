//! The one rule for every file that a command writes: it replaces only what this program wrote.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use super::{printable, setup::language::localised};

/// Starts the comment that ends each HTML and SVG file. Its checksum shows any later change.
const SEAL: &str = "<!-- Written by mayutsuba, checksum ";
/// A report on the largest page is smaller.
const MAX_SEALED_BYTES: u64 = 256 << 20;

#[derive(clap::Args, Debug, Clone, Copy, Default)]
pub struct Overwrite {
    /// Replace an output file even if mayutsuba did not write it
    #[arg(long)]
    force: bool,
}

impl Overwrite {
    /// Refuses a `path` that holds something which `is_ours` does not recognise.
    pub fn check(self, path: &Path, is_ours: impl FnOnce(&Path) -> bool) -> Result<()> {
        let Ok(held) = fs::metadata(path) else { return Ok(()) };
        let name = path.display();
        ensure!(held.is_file(), "{name} exists and is not a file; choose another name");
        ensure!(
            self.force || held.len() == 0 || is_ours(path),
            "this would overwrite {name}, which is not an earlier output of this command, or \
             has been changed. Choose another name, or add --force"
        );
        Ok(())
    }

    /// For HTML and SVG, which may also go to a pipe or a device.
    pub fn check_markup(self, path: &Path) -> Result<()> {
        if path.is_file() { self.check(path, is_sealed) } else { Ok(()) }
    }

    pub fn save_markup(self, path: &Path, markup: String) -> Result<()> {
        self.check_markup(path)?;
        save(path, &sealed(&markup))
    }
}

/// Not even `--force` writes over what the command reads.
pub fn check_is_no_input(path: &Path, inputs: &[&Path]) -> Result<()> {
    // Opening a pipe to compare it would wait for its other end.
    let is_input =
        |input: &&Path| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false);
    ensure!(
        !(path.is_file() && inputs.iter().any(is_input)),
        "this would overwrite its own input, {}; choose another name",
        path.display()
    );
    Ok(())
}

/// Writes a file that has been checked, and says so where it cannot disturb `--json`.
pub fn save(path: &Path, content: &str) -> Result<()> {
    let name = path.display();
    fs::write(path, content).with_context(|| {
        format!("cannot write {name}; name a file in a folder that you can write to")
    })?;
    Ok(writeln!(
        io::stderr(),
        "{}",
        printable(&localised!("Wrote {name}", "保存しました: {name}"))
    )?)
}

pub fn sealed(markup: &str) -> String {
    format!("{markup}{SEAL}{:08x} -->\n", crc32fast::hash(markup.as_bytes()))
}

pub fn is_sealed(path: &Path) -> bool {
    let start = |file| io::read_to_string(io::Read::take(file, MAX_SEALED_BYTES));
    let held = fs::File::open(path).and_then(start).unwrap_or_default();
    held.rsplit_once(SEAL).is_some_and(|(markup, _)| sealed(markup) == held)
}

/// A table has no room for a seal. It is known by its heading, and by rows of the same width.
pub fn is_table(path: &Path, heading: &str, delimiter: u8) -> bool {
    let matches = || -> csv::Result<bool> {
        let mut table = csv::ReaderBuilder::new().delimiter(delimiter).from_path(path)?;
        let columns = heading.trim_start_matches('\u{FEFF}').split(char::from(delimiter));
        let has_heading = table.headers()?.iter().eq(columns);
        let mut row = csv::ByteRecord::new();
        while has_heading && table.read_byte_record(&mut row)? {}
        Ok(has_heading)
    };
    matches().unwrap_or(false)
}
