//! The browser's stores of one language: opening, adding and choosing one.

mod name;
mod pointer;
mod removal;

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use mayutsuba_installer::own_command;
pub use name::StoreName;
use pointer::Pointer;

use super::{Draft, Store, StoreError, error::Result};
use crate::language::Language;

const FOLDER: &str = "stores";
/// Held while the pointer changes, a store is removed or the starter is built.
const LOCK: &str = "lock";

pub struct Catalogue {
    language: Language,
    folder: PathBuf,
}

/// A store's file, sound or not.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub name: StoreName,
    pub file: PathBuf,
    pub bytes: u64,
}

impl Catalogue {
    pub fn new(data_folder: &Path, language: Language) -> Self {
        Self { language, folder: data_folder.join(language.folder(FOLDER)) }
    }

    pub fn all(data_folder: &Path) -> [Self; Language::ALL.len()] {
        Language::ALL.map(|language| Self::new(data_folder, language))
    }

    /// The command `store VERB` for the catalogue that holds `file`, which may be unreadable.
    pub fn command_for(file: &Path, verb: &str) -> String {
        let holds =
            |one: &Language| file.parent().is_some_and(|up| up.ends_with(one.folder(FOLDER)));
        let language = Language::ALL.into_iter().find(holds).unwrap_or_default();
        own_command(&language.arguments(&format!("store {verb}")))
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether a store of its language has ever been read, built or chosen here.
    pub fn is_used(&self) -> bool {
        self.folder.join(pointer::FILE).exists() || !self.entries().is_empty()
    }

    pub fn has(&self, name: &StoreName) -> bool {
        self.find(name).is_ok()
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// None if the pointer is damaged.
    pub fn current(&self) -> Result<Option<StoreName>> {
        Ok(self.pointer()?.current())
    }

    pub fn uses_starter(&self) -> bool {
        matches!(self.current(), Ok(Some(StoreName::Starter)))
    }

    /// The newest first, and the starter, if it has been built, last.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |file: fs::DirEntry| {
            let name = StoreName::of_file(file.file_name().to_str()?)?;
            let bytes = fs::metadata(file.path()).map_or(0, |metadata| metadata.len());
            Some(Entry { name, file: file.path(), bytes })
        };
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut entries: Vec<_> = files.filter_map(entry).collect();
        entries.sort_by(|one, other| other.cmp(one));
        entries
    }

    /// The current store. If that is the starter, `build_starter` writes its `edition` on
    /// first use.
    pub fn open(
        &self,
        edition: &str,
        build_starter: impl Fn(&Draft) -> anyhow::Result<()>,
    ) -> Result<Store> {
        let pointer_file = self.folder.join(pointer::FILE);
        loop {
            let pointer = self.pointer()?;
            let opened = match pointer.current() {
                Some(StoreName::Starter) => self.open_starter(edition, &build_starter),
                Some(StoreName::Own(stem)) if !self.is_gone(&stem) => Store::open(&self.own(&stem)),
                // A store that has gone needs the same remedy as a damaged one.
                _ => Err(StoreError::Damaged(pointer_file.clone())),
            };
            match opened {
                Ok(mut store) => {
                    store.pointer = Some((pointer_file, pointer.held));
                    return Ok(store);
                }
                // The store was replaced and removed since the pointer was read.
                Err(_) if self.pointer()? != pointer => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// Removes the starter if it is in use and damaged, so that [`Self::open`] builds it again.
    pub fn discard_damaged_starter(&self, edition: &str) -> Result<()> {
        let file = self.folder.join(name::starter_file(edition));
        let is_damaged = || matches!(Store::open_verified(&file), Err(StoreError::Damaged(_)));
        if self.uses_starter() && is_damaged() {
            let _lock = self.lock()?;
            // Another browser's host may have mended it meanwhile.
            if is_damaged() {
                fs::remove_file(&file).map_err(|cause| self.unavailable(cause))?;
            }
        }
        Ok(())
    }

    /// A draft for [`Self::publish`].
    pub fn draft(&self) -> Result<Draft> {
        Draft::inside(&self.folder).map_err(|cause| self.unavailable(cause))
    }

    /// Makes a finished draft the current store. Every earlier one is kept.
    pub fn publish(&self, draft: Draft) -> anyhow::Result<PathBuf> {
        let _lock = self.lock()?;
        let name = StoreName::now();
        let file = self.own(&name.to_string());
        draft.save_as(&file)?;
        self.point_at(&name)?;
        Ok(file)
    }

    /// Makes current a copy of a store from elsewhere.
    pub fn adopt(&self, file: &Path) -> anyhow::Result<()> {
        match Store::open_verified(file) {
            Err(StoreError::Damaged(_)) => {
                bail!("{} is damaged, or is not a store; get the file again", file.display())
            }
            outcome => self.check_language(&outcome?)?,
        }
        let draft = self.draft()?;
        // Not `fs::copy`, which would bring the file's permissions with it.
        let copy = || {
            let mut copy = File::create(draft.file())?;
            io::copy(&mut File::open(file)?, &mut copy)?;
            copy.sync_all()
        };
        copy().map_err(|cause| self.unavailable(cause))?;
        self.publish(draft).map(drop)
    }

    pub fn choose(&self, name: &StoreName) -> anyhow::Result<()> {
        let _lock = self.lock()?;
        self.verify(name).context("that store cannot be used, so the current one stays")?;
        Ok(self.point_at(name)?)
    }

    /// Goes back to the store that the current one replaced, or else to the newest sound one.
    /// From a store that cannot be used, the starter is the last resort.
    pub fn roll_back(&self) -> anyhow::Result<()> {
        let _lock = self.lock()?;
        let pointer = self.pointer()?;
        let current = pointer.current();
        let own = self.entries().into_iter().map(|entry| entry.name);
        let own = own.filter(|name| *name != StoreName::Starter);
        let others: Vec<_> = (pointer.previous().into_iter().chain(own))
            .filter(|name| current.as_ref() != Some(name))
            .collect();
        let is_sound = |name: &&StoreName| self.verify(name).is_ok();
        let name = match others.iter().find(is_sound) {
            Some(name) => name,
            None if current.iter().find(is_sound).is_none() => &StoreName::Starter,
            None => bail!(
                "there is no earlier store that is sound, so the current one stays. `{}` shows \
                 what there is",
                own_command("store list")
            ),
        };
        Ok(self.point_at(name)?)
    }

    fn find(&self, name: &StoreName) -> anyhow::Result<Entry> {
        let entry = self.entries().into_iter().find(|entry| entry.name == *name);
        entry.with_context(|| {
            format!("no store is named {name}. `{}` gives the names", own_command("store list"))
        })
    }

    /// The starter always passes, since it can be built again.
    fn verify(&self, name: &StoreName) -> anyhow::Result<()> {
        if *name != StoreName::Starter {
            self.check_language(&Store::open_verified(&self.find(name)?.file)?)?;
        }
        Ok(())
    }

    fn check_language(&self, store: &Store) -> anyhow::Result<()> {
        let (path, own) = (store.path().display(), store.language());
        ensure!(
            own == self.language,
            "{path} is a store for {}, not for {}",
            own.name,
            self.language.name
        );
        Ok(())
    }

    fn open_starter(
        &self,
        edition: &str,
        build: impl Fn(&Draft) -> anyhow::Result<()>,
    ) -> Result<Store> {
        let file = self.folder.join(name::starter_file(edition));
        if !file.exists() {
            let _lock = self.lock()?;
            if !file.exists() {
                let draft = self.draft()?;
                build(&draft)
                    .and_then(|()| draft.save_as(&file))
                    .map_err(|cause| self.unavailable(cause.root_cause()))?;
            }
        }
        Store::open(&file)
    }

    fn own(&self, stem: &str) -> PathBuf {
        self.folder.join(name::own_file(stem))
    }

    fn is_gone(&self, stem: &str) -> bool {
        matches!(self.own(stem).try_exists(), Ok(false))
    }

    fn pointer(&self) -> Result<Pointer> {
        Pointer::read(&self.folder).map_err(|cause| self.unavailable(cause))
    }

    fn point_at(&self, name: &StoreName) -> Result<()> {
        self.pointer()?.move_to(name, &self.folder).map_err(|cause| self.unavailable(cause))
    }

    fn lock(&self) -> Result<File> {
        let locked = || {
            fs::create_dir_all(&self.folder)?;
            let file = File::options()
                .append(true)
                .read(true)
                .create(true)
                .open(self.folder.join(LOCK))?;
            file.lock().map(|()| file)
        };
        locked().map_err(|cause| self.unavailable(cause))
    }

    fn unavailable(&self, cause: impl std::fmt::Display) -> StoreError {
        StoreError::unavailable(&self.folder, cause)
    }
}
