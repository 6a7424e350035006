//! `mayutsuba uninstall`: removes what `install` wrote, and with `--purge` the user's stores.

use std::fs;

use anyhow::Context;
use mayutsuba_installer::command_line;

use super::{setup, store::fetch};
use crate::{corpus::wikipedia::Copies, store::Catalogue};

#[derive(clap::Args)]
pub struct Args {
    /// Also remove the stores that you fetched or built, and any unfinished download
    #[arg(long)]
    purge: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let installation = setup::installation()?;
    let folder = installation.folder();
    let downloads = fetch::downloads_in(folder);
    let stores = Catalogue::new(folder);
    // MAYUTSUBA_HOME may name a folder of the user's own, with files that are named like ours.
    let is_installed = installation.is_present();
    let has_stores = is_installed || stores.is_established();
    let has_downloads = Copies::are_in(&downloads) || (has_stores && downloads.exists());
    if args.purge && has_downloads {
        Copies::open(downloads)?.remove()?;
    }
    if has_stores {
        // The starter is written by `install`, and so goes with it.
        let outcome = if args.purge { stores.remove_all() } else { stores.remove_starter() };
        outcome.with_context(|| {
            format!(
                "cannot remove the stores in {}: close your browsers and try again",
                folder.display()
            )
        })?;
    }
    let removal = installation.remove()?;
    if args.purge && (has_stores || has_downloads) {
        // It stays if the user keeps other things in it.
        let _ = fs::remove_dir(folder);
    }

    let names = removal.unregistered.iter().map(|registration| registration.name());
    let mut lines: Vec<_> = names.map(|name| format!("Unregistered from {name}.")).collect();
    lines.push(match removal.files {
        0 => format!("Nothing was installed in {}", folder.display()),
        _ => format!(
            "Removed the program and the extension from {}\n\
             To finish, remove mayutsuba on each browser's extensions page.",
            folder.display()
        ),
    });
    if args.purge {
        lines.push("No store is left there.".to_owned());
    } else if stores.is_established() || has_downloads {
        let kept = folder.display();
        lines
            .push(format!("Your stores are kept in {kept}\n`uninstall --purge` removes them too."));
    }
    for other in &removal.others {
        let command = command_line(other, "uninstall");
        lines
            .push(format!("A browser uses another installation. To remove that one:\n  {command}"));
    }
    Ok(setup::say(&lines.join("\n"))?)
}
