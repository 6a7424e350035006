//! Words that only say what kind of answer is wanted, and suit any subject.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::{JAPANESE, is_hiragana};
use crate::vectors::Word;

const ASPECTS: &str = "\
    方法 仕方 手順 手続き 流れ こつ 対策 対処 対応 解決 改善 予防 注意 注意点 基本 基礎 入門 初心者 \
    意味 定義 由来 歴史 仕組み 原因 理由 特徴 種類 違い 例 一覧 まとめ 解説 説明 情報 最新 \
    効果 効能 影響 メリット デメリット 欠点 副作用 危険性 安全性 症状 治療 成分 \
    値段 価格 料金 費用 相場 金額 いくら 最安値 無料 平均 目安 条件 期間 期限 時期 いつ 場所 どこ \
    おすすめ 人気 ランキング 比較 口コミ 評判 評価 レビュー 感想 体験談 本当 嘘 \
    購入 通販 販売店 店舗 解約 公式 画像 ブログ 教える 知る";

static WORDS: LazyLock<FxHashSet<Word>> =
    LazyLock::new(|| ASPECTS.split(' ').filter_map(|word| JAPANESE.vectors.word(word)).collect());

/// Also 選び方 and 対処法, which are made from other words.
pub fn is_aspect(spelling: &str) -> bool {
    let is_listed =
        |spelling: &str| JAPANESE.vectors.word(spelling).is_some_and(|word| WORDS.contains(&word));
    let is_way = spelling.strip_suffix('方').is_some_and(|verb| verb.ends_with(is_hiragana));
    is_way || is_listed(spelling) || spelling.strip_suffix(['法', '点']).is_some_and(is_listed)
}
