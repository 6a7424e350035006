//! Which folder holds the store and everything that is installed.

use std::{
    env,
    path::{self, Path, PathBuf},
};

use anyhow::Context;

use crate::{manifest::is_browser_launch, receipt::Receipt, shell::own_program};

/// The subfolder that holds the installed program.
pub(crate) const PROGRAMS: &str = "bin";

/// `MAYUTSUBA_HOME`, else the folder into which this program was installed, else the system's
/// usual one. A browser has the desktop's variables and not those of the terminal that ran
/// `install`, so for a browser the installed folder comes first.
pub fn data_folder() -> anyhow::Result<PathBuf> {
    let named = env::var_os("MAYUTSUBA_HOME").filter(|name| !name.is_empty()).map(PathBuf::from);
    let own = installed_in(own_program());
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let chosen = if is_browser_launch(&arguments) { own.or(named) } else { named.or(own) };
    let folder = chosen
        .or_else(usual_folder)
        .context("no home folder was found: set HOME or MAYUTSUBA_HOME")?;
    path::absolute(&folder).with_context(|| format!("cannot locate {}", folder.display()))
}

/// What [`data_folder`] gives in a terminal without `MAYUTSUBA_HOME`.
pub(crate) fn unnamed_data_folder() -> Option<PathBuf> {
    installed_in(own_program()).or_else(usual_folder)
}

fn usual_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.data_local_dir().join("mayutsuba"))
}

/// The data folder of which `program` is the installed copy.
pub(crate) fn installed_in(program: &Path) -> Option<PathBuf> {
    let folder = program.parent().filter(|parent| parent.ends_with(PROGRAMS))?.parent()?;
    Receipt::path(folder).exists().then(|| folder.to_owned())
}
