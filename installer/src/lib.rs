//! Writes, checks and removes the registrations through which browsers find the host.
//! It knows nothing of scoring: the command line makes the round trips.

mod browsers;
mod check;
mod disk;
mod folder;
mod installation;
mod machine;
mod manifest;
mod plan;
mod receipt;
mod registry;
mod removal;
mod shell;

pub use browsers::{BROWSERS, Browser, Family, Sandbox};
pub use check::Fault;
pub use folder::data_folder;
pub use installation::{Extension, Installation};
pub use machine::Registration;
pub use manifest::{ExtensionId, is_browser_launch};
pub use plan::{Choice, Plan};
pub use removal::Removal;
pub use shell::{command_line, own_command, own_program, quoted};
