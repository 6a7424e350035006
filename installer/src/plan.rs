//! `install`: works out everything that is to be written, and then writes it.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    fs::File,
    path::{self, Path, PathBuf},
};

use anyhow::{Context, ensure};

use crate::{
    browsers::{BROWSERS, Browser},
    disk,
    installation::{Installation, distinct},
    machine::Registration,
    manifest::{ExtensionId, Manifest},
    receipt::Receipt,
    registry,
};

/// What the user asked for. It adds to what earlier runs were asked for.
#[derive(Default)]
pub struct Choice {
    /// With none, every browser that is present.
    pub browsers: Vec<&'static Browser>,
    pub profile_dirs: Vec<PathBuf>,
    pub extension_ids: Vec<ExtensionId>,
}

pub struct Plan<'a> {
    installation: &'a Installation,
    receipt: Receipt,
}

impl Installation {
    pub fn plan(&self, choice: &Choice) -> anyhow::Result<Plan<'_>> {
        let mut receipt = self.receipt.clone().unwrap_or_default();
        receipt.extension_ids.extend(choice.extension_ids.iter().cloned());
        receipt.files = self.extension_files().map(|(path, _)| path).collect();
        receipt.files.insert(Self::program_file());
        receipt.registrations = self.chosen(choice, &receipt.registrations)?;
        let is_registered =
            |id: &str| receipt.registrations.iter().any(|one| one.browser.as_deref() == Some(id));
        let others = BROWSERS.iter().map(|browser| browser.id).filter(|id| !is_registered(id));
        receipt.left_out =
            others.filter(|_| !choice.browsers.is_empty()).map(str::to_owned).collect();

        let mut plan = Plan { installation: self, receipt };
        for file in plan.files() {
            ensure!(
                file.to_str().is_some(),
                "browsers cannot be told of {}: choose a folder whose name is valid Unicode",
                file.display()
            );
            let missing = file.ancestors().skip(1).take_while(|folder| !folder.exists());
            plan.receipt.folders.extend(missing.map(Path::to_owned));
        }
        Ok(plan)
    }

    fn chosen(
        &self,
        choice: &Choice,
        earlier: &[Registration],
    ) -> anyhow::Result<Vec<Registration>> {
        let is = |one: &Registration, browser: &Browser| one.browser.as_deref() == Some(browser.id);
        let mut chosen = self.registrations();
        chosen.retain(|one| {
            choice.browsers.is_empty()
                || choice.browsers.iter().any(|browser| is(one, browser))
                || earlier.iter().any(|old| old.is_same(one))
        });
        for browser in &choice.browsers {
            if !chosen.iter().any(|one| is(one, browser)) {
                let possible = self.machine.possible(browser);
                let usual = possible.chunk_by(|one, next| one.settings == next.settings).next();
                chosen.extend_from_slice(usual.unwrap_or_default());
            }
        }
        for folder in &choice.profile_dirs {
            chosen.push(self.machine.custom(path::absolute(folder)?));
        }
        Ok(distinct(chosen.into_iter()))
    }
}

impl Plan<'_> {
    pub fn registrations(&self) -> &[Registration] {
        &self.receipt.registrations
    }

    /// Every file that [`Plan::write`] writes.
    pub fn files(&self) -> BTreeSet<PathBuf> {
        let folder = &self.installation.folder;
        let own = self.receipt.files.iter().map(|file| folder.join(file));
        let manifests = self.registrations().iter().map(|one| one.manifest.clone());
        own.chain(manifests).chain([Receipt::path(folder)]).collect()
    }

    /// Every registry key that [`Plan::write`] sets, with the manifest that it names.
    pub fn keys(&self) -> BTreeMap<&str, &Path> {
        let registrations = self.registrations().iter();
        registrations.filter_map(|one| Some((one.key.as_deref()?, &*one.manifest))).collect()
    }

    /// Each file is replaced in one step, so a browser never meets half of one.
    pub fn write(&self) -> anyhow::Result<()> {
        let Installation { folder, receipt: earlier, .. } = self.installation;
        let earlier_files = earlier.iter().flat_map(|earlier| &earlier.files);
        for outdated in earlier_files.filter(|file| !self.receipt.files.contains(*file)) {
            disk::remove(&folder.join(outdated))?;
        }
        // First, so that `uninstall` can undo a run that fails further down.
        disk::replace(&Receipt::path(folder), &serde_json::to_vec_pretty(&self.receipt)?)?;

        let running = env::current_exe().and_then(File::open);
        let running = running.context("cannot read this program in order to copy it")?;
        disk::replace_program(&self.installation.program(), running)?;
        for (path, content) in self.installation.extension_files() {
            disk::replace(&folder.join(path), content)?;
        }

        // One browser's locked folder must not keep the others from being served.
        let outcomes: Vec<_> = self.registrations().iter().map(|one| self.register(one)).collect();
        outcomes.into_iter().collect()
    }

    fn register(&self, registration: &Registration) -> anyhow::Result<()> {
        let Registration { family, manifest: path, key, .. } = registration;
        let manifest =
            Manifest::new(*family, self.installation.program(), &self.receipt.extension_ids);
        disk::replace(path, &serde_json::to_vec_pretty(&manifest)?)?;
        key.iter().try_for_each(|key| registry::write(key, path))
    }
}
