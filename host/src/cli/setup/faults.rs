//! What `doctor` finds, in the reader's language. The English is each error's own.

use mayutsuba_installer::Fault;

use super::language::IS_JAPANESE;
use crate::store::{Catalogue, StoreError};

pub fn of_installation(fault: &Fault) -> String {
    if !*IS_JAPANESE {
        return fault.to_string();
    }
    let (what, path) = match fault {
        Fault::NoReceipt(path) => ("インストールの記録がないか、壊れています".into(), path),
        Fault::NoProgram(path) => ("プログラムが見つかりません".into(), path),
        Fault::NotExecutable(path) => ("プログラムに実行の権限がありません".into(), path),
        Fault::NoExtensionFile(path) => ("拡張機能のファイルがありません".into(), path),
        Fault::OtherExtensionFile(path) => {
            ("拡張機能のファイルが壊れているか、バージョンが違います".into(), path)
        }
        Fault::WrongKey(key) => {
            return format!(r"レジストリのキーがないか、違っています: HKCU\{key}");
        }
        Fault::NoManifest(path) => ("ブラウザに登録されていません".into(), path),
        Fault::UnreadableManifest(path, cause) => (format!("登録を読めません（{cause}）"), path),
        Fault::WrongField(path, field) => (format!("登録の \"{field}\" が違っています"), path),
        Fault::WrongPath(path, other) => {
            (format!("登録が別のプログラム（{}）を指しています", other.display()), path)
        }
        Fault::OtherInstallation(path) => ("別の場所に入れた眉唾が登録されています".into(), path),
        Fault::IdRefused(path, id) => (format!("拡張機能 {id} が許可されていません"), path),
        Fault::IdForeign(path, id) => (format!("知らない拡張機能 {id} が許可されています"), path),
    };
    format!("{what}: {}", path.display())
}

pub fn of_store(error: &StoreError) -> String {
    if !*IS_JAPANESE {
        return error.to_string();
    }
    let (what, path) = match error {
        StoreError::Damaged(path) => ("言葉のデータが壊れています", path),
        StoreError::TooNew(path) => ("言葉のデータに対してプログラムが古いようです", path),
        StoreError::Foreign { path, .. } => ("別の言語や解析器のための言葉のデータです", path),
        StoreError::Unavailable { path, cause } => {
            return format!(
                "言葉のデータを開けません: {}（{cause}）\n場所、権限、ディスクの空きを確かめてください。",
                path.display()
            );
        }
    };
    let [rollback, fetch] = ["rollback", "fetch"].map(|verb| Catalogue::command_for(path, verb));
    format!("{what}: {}\n前のデータに戻すには: {rollback}\n新しく作るには: {fetch}", path.display())
}
