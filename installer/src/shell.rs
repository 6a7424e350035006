//! Commands that work when pasted: into PowerShell on Windows, and a POSIX shell elsewhere.

use std::{
    env,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use crate::folder::{data_folder, unnamed_data_folder};

/// The running program. It is looked up once, since an upgrade may replace its file.
pub fn own_program() -> &'static Path {
    static PROGRAM: LazyLock<PathBuf> =
        LazyLock::new(|| env::current_exe().unwrap_or_else(|_| "mayutsuba".into()));
    &PROGRAM
}

/// The running program with `arguments`, for the same data folder in any terminal.
pub fn own_command(arguments: &str) -> String {
    let command = command_line(own_program(), arguments);
    match data_folder() {
        Ok(folder) if unnamed_data_folder().as_ref() != Some(&folder) => {
            with_data_folder(&folder, &command)
        }
        _ => command,
    }
}

/// `program` followed by `arguments`, which need no quoting.
pub fn command_line(program: &Path, arguments: &str) -> String {
    let program = quoted(program);
    // PowerShell takes a quoted word for a string unless it is told to call it.
    let call = if cfg!(windows) && program.starts_with('\'') { "& " } else { "" };
    format!("{call}{program} {arguments}")
}

/// `command`, made to use this data folder in any terminal.
fn with_data_folder(folder: &Path, command: &str) -> String {
    if cfg!(windows) {
        format!("$env:MAYUTSUBA_HOME='{}'; {command}", folder.to_string_lossy().replace('\'', "''"))
    } else {
        format!("MAYUTSUBA_HOME={} {command}", quoted(folder))
    }
}

pub fn quoted(path: &Path) -> String {
    let (plain, quote) = if cfg!(windows) { (r"/\:._-", "''") } else { ("/._-", r"'\''") };
    let path = path.to_string_lossy();
    if path.chars().all(|letter| letter.is_ascii_alphanumeric() || plain.contains(letter)) {
        path.into_owned()
    } else {
        format!("'{}'", path.replace('\'', quote))
    }
}
