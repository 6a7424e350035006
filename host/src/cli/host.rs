//! `mayutsuba host`: what a browser starts.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Context, Result};
use mayutsuba_installer::{own_command, own_program};
use rustc_hash::FxHashSet;

use super::store_choice::{StoreChoice, data_folder};
use crate::{
    indexing,
    language::Language,
    messaging::{Server, StoreControl},
    store::{Catalogue, Store, StoreError},
};

#[derive(clap::Args, Default)]
pub struct Args {
    #[command(flatten)]
    store: StoreChoice,
}

pub fn run(args: Args) -> Result<()> {
    anyhow::ensure!(
        !io::stdin().is_terminal(),
        "`host` speaks to a browser, not to a terminal. To check it, run `{}`",
        own_command("doctor")
    );
    let mut stores = BrowserStores::locate();
    let data_folder = stores.as_ref().ok().filter(|_| args.store.file.is_none());
    let data_folder = data_folder.map(|stores| stores.data_folder.clone());
    let control =
        |language| Some(StoreControl::new(own_program().into(), data_folder.clone()?, language));
    // A chosen store stands in only for its own language's.
    let open = |language| match args.store.file.as_deref().map(Store::open).transpose()? {
        Some(store) if store.language() == language => Ok(store),
        _ => stores.as_mut().map_err(|error| error.clone())?.open(language),
    };
    let mut server = Server::new(open).with_controls(control);
    match server.serve(&mut io::stdin().lock(), &mut io::stdout().lock()) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            Err(error).context("the input ended in the middle of a request")
        }
        outcome => Ok(outcome?),
    }
}

/// The data folder as a host sees it, which may outlive its installation.
struct BrowserStores {
    data_folder: PathBuf,
    /// What `uninstall` removes: this program if it is the installed one, and else the stores.
    landmarks: Vec<PathBuf>,
    has_seen_landmark: bool,
    opened: FxHashSet<Language>,
}

impl BrowserStores {
    fn locate() -> Result<Self, StoreError> {
        let data_folder = data_folder()?;
        let landmarks = match own_program() {
            installed if installed.starts_with(&data_folder) => vec![installed.to_owned()],
            _ => Catalogue::all(&data_folder).map(|stores| stores.folder().to_owned()).into(),
        };
        let stores =
            Self { has_seen_landmark: false, data_folder, landmarks, opened: FxHashSet::default() };
        Ok(Self { has_seen_landmark: stores.sees_landmark(), ..stores })
    }

    fn sees_landmark(&self) -> bool {
        self.landmarks.iter().any(|landmark| landmark.exists())
    }

    fn open(&mut self, language: Language) -> Result<Store, StoreError> {
        // Building the starter now would bring back what the user has just removed.
        if self.has_seen_landmark && !self.sees_landmark() {
            return Err(StoreError::unavailable(&self.data_folder, "mayutsuba was uninstalled"));
        }
        // The first reply does not wait for every checksum. Damage brings the server back here.
        let store = match !self.opened.insert(language) {
            false => indexing::current_store(&self.data_folder, language),
            true => indexing::verified_store(&self.data_folder, language),
        };
        self.has_seen_landmark |= self.sees_landmark();
        store
    }
}
