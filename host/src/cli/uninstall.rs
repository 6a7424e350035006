//! `mayutsuba uninstall`: removes what `install` wrote, and with `--purge` the user's stores.

use std::fs;

use anyhow::Context;
use mayutsuba_installer::command_line;

use super::setup::{self, language::localised};
use crate::{corpus::wikipedia::Copies, language::Language, store::Catalogue};

#[derive(clap::Args)]
pub struct Args {
    /// Also remove the stores that you fetched or built, and any unfinished download
    #[arg(long)]
    purge: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let installation = setup::installation()?;
    let folder = installation.folder();
    let place = folder.display();
    let stores = Catalogue::all(folder);
    // MAYUTSUBA_HOME may name a folder of the user's own, with files that are named like ours.
    let is_installed = installation.is_present();
    let ours: Vec<_> = stores.iter().filter(|one| is_installed || one.is_established()).collect();
    let has_stores = !ours.is_empty();
    let downloads = Language::ALL.map(|language| Copies::folder_in(folder, language));
    let downloads: Vec<_> = downloads
        .into_iter()
        .filter(|one| Copies::are_in(one) || (has_stores && one.exists()))
        .collect();
    let has_downloads = !downloads.is_empty();
    if args.purge {
        // A fetch that is running refuses this before anything has gone.
        let copies: Vec<_> = downloads.into_iter().map(Copies::open).collect::<Result<_, _>>()?;
        copies.into_iter().try_for_each(Copies::remove)?;
    }
    for stores in ours {
        // The starter is written by `install`, and so goes with it.
        let outcome = if args.purge { stores.remove_all() } else { stores.remove_starter() };
        outcome.with_context(|| {
            localised!(
                "cannot remove the stores in {place}: close your browsers and try again",
                "{place} の言葉のデータを削除できません。ブラウザを閉じて、もう一度お試しください",
            )
        })?;
    }
    let removal = installation.remove()?;
    if args.purge && (has_stores || has_downloads) {
        // It stays if the user keeps other things in it.
        let _ = fs::remove_dir(folder);
    }

    let names = removal.unregistered.iter().map(|registration| registration.name());
    let unregistered =
        |name| localised!("Unregistered from {name}.", "{name} の登録を消しました。");
    let mut lines: Vec<_> = names.map(unregistered).collect();
    lines.push(match removal.files {
        0 => localised!(
            "Nothing was installed in {place}",
            "ここには何もインストールされていません: {place}"
        ),
        _ => localised!(
            "Removed the program and the extension from {place}\n\
             To finish, remove mayutsuba on each browser's extensions page.",
            "プログラムと拡張機能のファイルを削除しました: {place}\n\
             最後に、ブラウザの拡張機能の画面で眉唾を削除してください。",
        ),
    });
    if args.purge {
        lines.push(localised!("No store is left there.", "言葉のデータは残っていません。"));
    } else if stores.iter().any(Catalogue::is_established) || has_downloads {
        lines.push(localised!(
            "Your stores are kept in {place}\n\
             To delete them, run `uninstall --purge` with the program that you installed from.",
            "言葉のデータは残してあります: {place}\n\
             削除するには、インストールに使ったプログラムで `uninstall --purge` を実行してください。",
        ));
    }
    for other in &removal.others {
        let command = command_line(other, "uninstall");
        lines.push(localised!(
            "A browser uses another installation. To remove that one:\n  {command}",
            "別の場所に入れた眉唾を使っているブラウザがあります。それを削除するには:\n  {command}",
        ));
    }
    Ok(setup::say(&lines.join("\n"))?)
}
