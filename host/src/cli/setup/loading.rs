//! What is left for the reader to do in each browser, once the host is registered.

use mayutsuba_installer::{Family, Installation, Registration, Sandbox, command_line, quoted};

use super::language::{self, localised};
use crate::language::Language;

/// How to load the extension in the registered browsers, or in either family if there is none.
pub fn steps(installation: &Installation, registrations: &[Registration]) -> Vec<String> {
    let for_family = |family| {
        let members = registrations.iter().filter(|one| one.family == family);
        let mut pages: Vec<_> = members.map(Registration::extensions_page).collect();
        if registrations.is_empty() {
            pages.push(family.extensions_page());
        }
        pages.sort_unstable();
        pages.dedup();
        (!pages.is_empty()).then(|| family_steps(installation, family, &pages.join(" / ")))
    };
    Family::ALL.into_iter().filter_map(for_family).collect()
}

fn family_steps(installation: &Installation, family: Family, page: &str) -> String {
    let folder = installation.extension_folder(family);
    let manifest = folder.join("manifest.json");
    let (folder, manifest) = (folder.display(), manifest.display());
    match family {
        Family::Chromium => localised!(
            "Load the extension in Chrome, Chromium, Edge and the like:
  1. Open {page} and turn on Developer mode.
  2. Click \"Load unpacked\" and choose this folder (if it is listed already, click its reload arrow):
       {folder}
  3. Click the puzzle piece in the toolbar and pin mayutsuba, so that its badge shows.",
            "Chrome、Chromium、Edge などに拡張機能を読み込む手順:
  1. {page} を開き、「デベロッパー モード」をオンにします。
  2. 「パッケージ化されていない拡張機能を読み込む」で次のフォルダーを選びます（読み込み済みなら再読み込みの矢印を押します）:
       {folder}
  3. ツールバーのパズルのアイコンから mayutsuba を固定すると、バッジが見えるようになります。",
        ),
        Family::Firefox => localised!(
            "Load the extension in Firefox:
  1. Open {page}
  2. Click \"Load Temporary Add-on\" and choose this file:
       {manifest}
  3. Click the puzzle piece in the toolbar and pin mayutsuba, so that its badge shows.
  Firefox forgets a temporary add-on when it quits. To keep it, open the release's signed package
  (.xpi) in Firefox instead. docs/install.md says more.",
            "Firefox に拡張機能を読み込む手順:
  1. {page} を開きます。
  2. 「一時的なアドオンを読み込む」で次のファイルを選びます:
       {manifest}
  3. ツールバーのパズルのアイコンから mayutsuba をピン留めすると、バッジが見えるようになります。
  一時的なアドオンは Firefox を終了すると消えます。入れたままにするには、代わりに配布ページの
  署名済みパッケージ（.xpi）を Firefox で開きます（くわしくは docs/guide.ja.md）。",
        ),
    }
}

/// What to do when no browser is found. `install` is that command.
pub fn no_browser(install: &str) -> String {
    localised!(
        "No browser was found. Start yours once, so that it makes its settings folder, then run:\n  {install}\n\
         For another Chromium-based browser, add --profile-dir and the folder above the \"Profile Path\" on chrome://version.",
        "ブラウザが見つかりません。ブラウザを一度起動してから、次を実行してください:\n  {install}\n\
         ほかの Chromium 系のブラウザでは、--profile-dir と、chrome://version の「プロフィール パス」の 1 つ上のフォルダーを付け加えます。",
    )
}

/// For a reader who has only the starter. `fetch` is that command.
pub fn more_words(language: Language, fetch: &str) -> String {
    let language = language::name(language);
    localised!(
        "Everyday subjects need no download. For recent or rare ones, add the words of {language} Wikipedia in the \
         extension's settings, or run:\n  {fetch}",
        "ふだんの話題なら、ダウンロードはいりません。新しい話題や珍しい話題には、拡張機能の設定か次のコマンドで、\
         {language}版ウィキペディアの言葉を追加できます:\n  {fetch}",
    )
}

/// What a confined browser still needs. Only the user should widen a sandbox.
pub fn sandbox_step(installation: &Installation, registration: &Registration) -> Option<String> {
    let (sandbox, package) = registration.sandbox.as_ref()?;
    let name = registration.name();
    let program = installation.program();
    Some(match (sandbox, registration.family) {
        (Sandbox::Flatpak, _) => {
            let folder = quoted(installation.folder());
            let command = format!("flatpak override --user --filesystem={folder} {package}");
            localised!(
                "{name} cannot see the host until you allow it. Run this, then restart it:\n  {command}",
                "{name} は、許可するまでプログラムを使えません。次を実行して再起動してください:\n  {command}",
            )
        }
        (Sandbox::Snap, Family::Firefox) => {
            let command =
                format!("flatpak permission-set webextensions mayutsuba snap.{package} yes");
            localised!(
                "{name} asks once whether the host may start: allow it. If it never asks, run:\n  {command}",
                "{name} がプログラムの起動を確認したら、許可してください。確認が出ないときは:\n  {command}",
            )
        }
        (Sandbox::Snap, Family::Chromium) => {
            let install = command_line(&program, "install");
            let command = format!("MAYUTSUBA_HOME=~/mayutsuba {install}");
            localised!(
                "{name} can start a host only from a folder of your home that is not hidden. If the data \
                 folder is not one, install into one that is:\n  {command}",
                "{name} は、ホーム内の隠されていないフォルダーからしかプログラムを起動できません。\
                 データフォルダーがそうでなければ、次のように入れ直してください:\n  {command}",
            )
        }
    })
}
