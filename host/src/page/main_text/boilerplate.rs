//! What a block's own words give away: menus, notices, and the headings of a page's furniture.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::page::prose::has_sentence;

/// No menu, notice or heading is longer, in bytes.
const MAX_NOTICE_BYTES: usize = 400;
const MAX_MENU_ITEM_LETTERS: usize = 20;

/// What sites call their own parts, whatever their subject.
const MENU_LABELS: &str = "\
    ホーム home トップ top トップページ メニュー menu サイトマップ お問い合わせ お問合せ \
    お問い合せ プライバシーポリシー 個人情報保護方針 利用規約 免責事項 会社概要 会社案内 \
    運営会社 運営者情報 採用情報 ログイン 新規登録 会員登録 検索 サイト内検索 続きを読む \
    もっと見る 前へ 次へ 前の記事 次の記事 戻る ページトップへ ページの先頭へ トップへ戻る \
    目次 広告 pr スポンサーリンク スポンサードリンク advertisement シェア シェアする ツイート \
    tweet";

/// A paywall's notice has one of each.
const MEMBERSHIP: &str = "会員 有料記事 有料プラン 有料版 購読 ログイン";
const READING_ON: &str = "\
    会員限定です 続きを読 続きをお読 続きをご覧 続きは 読むには 全文を お読みいただけ お読みになれ \
    記事が読み放題 記事読み放題 記事をご覧 記事を読め 記事が読め 限定記事です 限定の記事です \
    有料記事です";

static LABELS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| MENU_LABELS.split(' ').collect());
static HEADINGS: LazyLock<FxHashMap<&str, Heading>> = LazyLock::new(|| {
    let rows = APPENDIX_HEADINGS.iter();
    rows.flat_map(|&(heading, words)| words.split(' ').map(move |word| (word, heading))).collect()
});

/// A menu, a trail of breadcrumbs, a copyright line or a paywall's notice.
pub fn is_furniture(text: &str) -> bool {
    is_paywall(text) || (text.len() <= MAX_NOTICE_BYTES && (is_menu(text) || is_copyright(text)))
}

/// Whether `text` tells the reader that the rest of the article is for members.
pub fn is_paywall(text: &str) -> bool {
    let has = |words: &str| words.split(' ').any(|word| text.contains(word));
    let counts_the_rest = || {
        let rests =
            text.split("残り").skip(1).map(|rest| rest.trim_start_matches([' ', ':', '：']));
        rests.filter(|rest| rest.starts_with(char::is_numeric)).any(|rest| {
            let unit = rest.trim_start_matches(|c: char| c.is_numeric() || ", ".contains(c));
            unit.starts_with("文字") && !text.contains('、')
        })
    };
    text.len() <= MAX_NOTICE_BYTES && (has(MEMBERSHIP) && has(READING_ON) || counts_the_rest())
}

fn is_menu(text: &str) -> bool {
    let is_label = |item: &&str| LABELS.contains(&*item.to_ascii_lowercase());
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut items = text.split(['|', '｜', '│', '>', '＞', '›', '»']);
    let is_short = |item: &str| item.trim().chars().count() <= MAX_MENU_ITEM_LETTERS;
    !has_sentence(text)
        && (2 * words.clone().filter(is_label).count() > words.count()
            || (items.clone().count() >= 3 && items.all(is_short)))
}

fn is_copyright(text: &str) -> bool {
    let text = text.trim().to_ascii_lowercase();
    let is_mark = |rest: &str| rest.starts_with(['©', 'Ⓒ', 'ⓒ']) || rest.starts_with("(c)");
    let is_year = |rest: &str| rest.trim_start().starts_with(['1', '2']);
    let after_word = text.strip_prefix("copyright").map(|rest| rest.trim_start_matches([' ', ':']));
    let forbids_copies = ["禁じます", "禁止します", "禁ず", "禁止"]
        .iter()
        .any(|end| text.trim_end_matches('。').ends_with(end));
    text.starts_with(['©', 'Ⓒ', 'ⓒ'])
        || after_word.is_some_and(|rest| is_mark(rest) || is_year(rest) || !has_sentence(rest))
        || text.strip_prefix("(c)").is_some_and(is_year)
        || text.split('©').skip(1).any(is_year)
        || text.contains("rights reserved")
        || (forbids_copies
            && text.contains("無断")
            && (text.contains("転載") || text.contains("複製")))
}

/// What a heading of the page's furniture stands over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Comments,
    /// The site's newest articles, which on its front page are the text.
    Latest,
    Related,
    Author,
}

const APPENDIX_HEADINGS: [(Heading, &str); 4] = [
    (
        Heading::Comments,
        "コメント コメント一覧 件のコメント この記事へのコメント コメントを残す コメントを書く \
         コメントする comments トラックバック この記事へのトラックバック コメント欄 \
         みんなのコメント 読者のコメント この記事に対するコメント",
    ),
    (Heading::Latest, "新着記事 最新記事 最近の記事 最近の投稿"),
    (
        Heading::Related,
        "最近のコメント 関連記事 関連する記事 関連ニュース 関連リンク おすすめ記事 おすすめの記事 \
         人気記事 人気の記事 人気記事ランキング アクセスランキング あわせて読みたい \
         合わせて読みたい こちらもおすすめ よく読まれている記事 こんな記事も読まれています \
         この記事も読まれています こちらの記事もおすすめ 注目記事 注目の記事",
    ),
    (Heading::Author, "この記事を書いた人"),
];

/// The heading that `text` is, with or without a count and ornaments.
pub fn appendix_heading(text: &str) -> Option<Heading> {
    let words = text.trim_matches(|c: char| !c.is_alphabetic());
    HEADINGS.get(&*words.to_ascii_lowercase()).copied()
}

/// Whether `text` starts as a pointer to another page does: 関連記事：…, Source: …
pub fn points_elsewhere(text: &str) -> bool {
    let words = text.trim_start_matches(|c: char| !c.is_alphabetic());
    let pointers = ["関連", "参考", "出典", "引用", "画像", "Image", "Photo", "Source"];
    pointers.iter().chain(HEADINGS.keys()).any(|pointer| words.starts_with(pointer))
}

/// Whether `text` is the cut-off opening of another page.
pub fn is_excerpt(text: &str) -> bool {
    let text = text.trim_end_matches([']', '］', ')', '）', '»', '>', '→', ' ']);
    ["…", "...", "‥", "・・・", "続きを読む", "もっと読む"].iter().any(|mark| text.ends_with(mark))
}
