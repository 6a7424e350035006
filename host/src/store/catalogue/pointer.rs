//! The file that names the store in use and, on a second line, the one that it replaced.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::Path,
};

use super::name::{StoreName, own_file};
use crate::store::draft::rename_durably;

pub const FILE: &str = "current";
pub const NEW_FILE: &str = "current.new";

#[derive(PartialEq, Eq)]
pub struct Pointer {
    /// None until the user has chosen or made a store.
    pub held: Option<Vec<u8>>,
}

impl Pointer {
    pub fn read(folder: &Path) -> io::Result<Self> {
        match fs::read(folder.join(FILE)) {
            Ok(held) => Ok(Self { held: Some(held) }),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Self { held: None }),
            Err(cause) => Err(cause),
        }
    }

    /// None if the pointer is damaged.
    pub fn current(&self) -> Option<StoreName> {
        if self.held.is_some() { self.line(0) } else { Some(StoreName::Starter) }
    }

    pub fn previous(&self) -> Option<StoreName> {
        self.line(1)
    }

    /// Replaces the file in one step.
    pub fn move_to(&self, name: &StoreName, folder: &Path) -> io::Result<()> {
        let replaced = self.line(0).filter(|current| current != name).or(self.previous());
        let new = folder.join(NEW_FILE);
        let mut file = File::create(&new)?;
        for name in [name].into_iter().chain(&replaced) {
            match name {
                StoreName::Starter => writeln!(file, "{name}")?,
                StoreName::Own(stem) => writeln!(file, "{}", own_file(stem))?,
            }
        }
        file.sync_all()?;
        rename_durably(&new, &folder.join(FILE))
    }

    fn line(&self, index: usize) -> Option<StoreName> {
        StoreName::parse(String::from_utf8_lossy(self.held.as_ref()?).lines().nth(index)?)
    }
}
