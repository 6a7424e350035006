//! `uninstall`: removes what `install` wrote, and nothing else.

use std::{collections::BTreeSet, fs, path::PathBuf};

use crate::{
    disk, folder::installed_in, installation::Installation, machine::Registration,
    manifest::Manifest, receipt::Receipt, registry,
};

#[derive(Debug, Default)]
pub struct Removal {
    /// The browsers that no longer have a host.
    pub unregistered: Vec<Registration>,
    /// How many files went from the data folder.
    pub files: usize,
    /// The programs of other installations, whose registrations were left alone.
    pub others: BTreeSet<PathBuf>,
}

impl Installation {
    /// Whether `install` has written in the folder. The names of files do not show that.
    pub fn is_present(&self) -> bool {
        let starts_program = |registration: &Registration| {
            Manifest::read(&registration.manifest).is_ok_and(|found| found.path == self.program())
        };
        self.receipt.is_some()
            || self.check_extension().is_ok()
            || self.registrations().iter().any(starts_program)
    }

    /// The browsers go first, so that none is left pointing at a missing program.
    pub fn remove(&self) -> anyhow::Result<Removal> {
        let is_present = self.is_present();
        let mut removal = Removal::default();
        let registrations = self.registrations();
        for registration in &registrations {
            match self.other_owner(registration) {
                Some(other) => drop(removal.others.insert(other)),
                None if registration.is_made() => removal.unregistered.push(registration.clone()),
                None => {}
            }
        }
        for registration in &removal.unregistered {
            match &registration.key {
                Some(key) => registry::remove(key)?,
                None => drop(disk::remove(&registration.manifest)?),
            }
        }
        if !is_present {
            return Ok(removal);
        }
        // The manifests that keys name are in the data folder, whoever has the keys now.
        for registration in registrations.iter().filter(|one| one.key.is_some()) {
            disk::remove(&registration.manifest)?;
        }

        // Without a receipt, this version's own files are the best account of what was written.
        let Receipt { mut files, mut folders, .. } = self.receipt.clone().unwrap_or_default();
        files.extend(self.extension_files().map(|(path, _)| path));
        removal.files += usize::from(disk::remove_program(&self.program())?);
        for file in files {
            removal.files += usize::from(disk::remove(&self.folder.join(&file))?);
            let inner = file.ancestors().skip(1).filter(|inner| inner.file_name().is_some());
            folders.extend(inner.map(|inner| self.folder.join(inner)));
        }
        disk::remove(&Receipt::path(&self.folder))?;

        // Children sort after their parents. A folder that has gained other files stays.
        while let Some(folder) = folders.pop_last() {
            let _ = fs::remove_dir(folder);
        }
        Ok(removal)
    }

    /// The program of the installation in another data folder that this browser starts.
    pub(crate) fn other_owner(&self, registration: &Registration) -> Option<PathBuf> {
        let program = Manifest::read(&registration.manifest_in_use()?).ok()?.path;
        let folder = installed_in(&program)?;
        (program.exists() && !same_file::is_same_file(folder, &self.folder).unwrap_or(false))
            .then_some(program)
    }
}

impl Registration {
    fn is_made(&self) -> bool {
        self.manifest_in_use().is_some_and(|manifest| self.key.is_some() || manifest.exists())
    }

    /// The manifest that the browser reads, if it has been told of one.
    pub(crate) fn manifest_in_use(&self) -> Option<PathBuf> {
        self.key.as_deref().map_or_else(|| Some(self.manifest.clone()), registry::read)
    }
}
