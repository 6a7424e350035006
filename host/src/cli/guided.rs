//! The program started with no arguments in a terminal, as a double click starts it.

use std::process::ExitCode;

use mayutsuba_installer::own_command;

use super::{
    install,
    setup::{self, dialogue, language::localised},
};

/// `conclude` reports a failure, which must be read before the window closes.
pub fn run(conclude: fn(anyhow::Result<()>) -> ExitCode) -> ExitCode {
    let status = conclude(set_up());
    let _ = dialogue::ask(&localised!("Press Enter to finish. ", "Enter キーを押すと終了します。"));
    status
}

fn set_up() -> anyhow::Result<()> {
    let installation = setup::installation()?;
    let folder = installation.folder().display();
    let help = own_command("--help");
    setup::say(&localised!(
        "mayutsuba shows how well the wording of an English or Japanese page fits your search.
Nothing that you search for or read leaves this computer.

Setting up registers it with your browsers, for you alone, and copies it to:
  {folder}
(`{help}` lists the other commands.)",
        "眉唾 (mayutsuba) は、開いたページの言葉づかいが検索した話題にどれだけ合うかを示します。
検索した言葉やページの内容が、このパソコンの外に出ることはありません。

セットアップは、お使いのブラウザへの登録と、次のフォルダーへのコピーを行います:
  {folder}
（ほかのコマンドは `{help}` で表示できます。）",
    ))?;
    if dialogue::agrees(&localised!("Install now?", "インストールしますか？"))? {
        install::run(install::Args::default())
    } else {
        Ok(setup::say(&localised!("Nothing was changed.", "何も変更していません。"))?)
    }
}
