//! The requests with which the options page lists, chooses and fetches the browser's stores.

use std::path::PathBuf;

use super::{
    ErrorCode, Failure, FetchState, ListedStore, Stores, fetching::Fetching, server::MAX_SOURCES,
};
use crate::{
    corpus::wikipedia::{Copies, SAMPLE_BYTES, build_bytes},
    language::Language,
    store::{Catalogue, Entry, Store, StoreName},
};

pub struct StoreControl {
    language: Language,
    program: PathBuf,
    data_folder: PathBuf,
    catalogue: Catalogue,
    fetching: Option<Fetching>,
}

impl StoreControl {
    pub fn new(program: PathBuf, data_folder: PathBuf, language: Language) -> Self {
        Self {
            language,
            program,
            catalogue: Catalogue::new(&data_folder, language),
            data_folder,
            fetching: None,
        }
    }

    /// It is asked twice a second during a download, so only [`Self::choose`] reads checksums.
    pub(super) fn list(&mut self) -> Stores {
        // First, so that a fetch is never done before its store is listed.
        let fetch = self.fetch_state();
        let current = self.catalogue.current().ok().flatten();
        let own = self.catalogue.entries().into_iter().filter(|one| one.name != StoreName::Starter);
        Stores {
            current: current.map(|name| name.to_string()),
            own: own.map(listed).collect(),
            fetch,
            download_bytes: SAMPLE_BYTES,
            disk_bytes: SAMPLE_BYTES + build_bytes(SAMPLE_BYTES),
        }
    }

    pub(super) fn choose(&mut self, name: &str) -> Result<(), Failure> {
        self.check_installed()?;
        // `Done` says that the fetched store is in use.
        if matches!(self.fetch_state(), FetchState::Done) {
            self.fetching = None;
        }
        let name = StoreName::parse(name).ok_or_else(|| Failure {
            code: ErrorCode::BadRequest,
            message: "`name` is not the name of a store".into(),
        })?;
        self.catalogue.choose(&name).map_err(|error| Failure::unavailable(format!("{error:#}")))
    }

    pub(super) fn fetch(&mut self) -> Result<(), Failure> {
        self.check_installed()?;
        if !self.fetch_state().is_running() {
            let started = Fetching::start(&self.program, &self.data_folder, self.language);
            let failed =
                |cause| Failure::unavailable(format!("cannot start the download: {cause}"));
            self.fetching = Some(started.map_err(failed)?);
        }
        Ok(())
    }

    pub(super) fn cancel(&mut self) {
        self.fetching = None;
        self.catalogue.sweep_drafts();
    }

    fn fetch_state(&mut self) -> FetchState {
        match &mut self.fetching {
            Some(fetching) => fetching.state().clone(),
            None if Copies::are_in(&Copies::folder_in(&self.data_folder, self.language)) => {
                FetchState::Paused
            }
            None => FetchState::Idle,
        }
    }

    /// Writing now would bring back the folder that the user has removed.
    fn check_installed(&self) -> Result<(), Failure> {
        let is_installed = self.program.exists();
        is_installed.then_some(()).ok_or_else(|| Failure::unavailable("mayutsuba was uninstalled"))
    }
}

impl Drop for StoreControl {
    fn drop(&mut self) {
        if self.fetching.is_some() {
            self.cancel();
        }
    }
}

fn listed(entry: Entry) -> ListedStore {
    let provenance = Store::open(&entry.file).ok().map(|store| store.header().provenance.clone());
    let sources = provenance.iter().flat_map(|provenance| &provenance.sources).take(MAX_SOURCES);
    ListedStore {
        name: entry.name.to_string(),
        bytes: entry.bytes,
        sources: sources.map(|source| source.name.clone()).collect(),
        built_at: provenance.map(|provenance| provenance.built_at),
    }
}
