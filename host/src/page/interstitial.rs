//! Pages that a site serves in place of its article, which must get no score before they are opened.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};

/// In characters of text. A longer page may merely mention the signs, or have a login box.
const SHORT_PAGE: usize = 600;
/// A page that says it in its title may be this long, with its menus and its help.
const SHORT_TITLED_PAGE: usize = 2500;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Interstitial {
    BotCheck,
    SignIn,
    Error,
    NeedsScripts,
    Forwards,
}

#[derive(Clone, Copy)]
enum Part {
    /// The title and the first-level headings, one a line.
    Title,
    Text,
    Markup,
}

/// The first sign that a page shows decides.
#[rustfmt::skip]
const SIGNS: [(Interstitial, Part, &[&str]); 10] = [
    (Interstitial::BotCheck, Part::Title, &[
        "just a moment", "attention required", "access denied", "security check", "robot check",
        "captcha$", "are you (a )?(human|robot)", "お待ちください",
        "(セキュリティ|アクセス|ブラウザー?|接続)[のを]?(確認|チェック|検証)(中|して.*)?$",
        "アクセス[がをは]?(制限|拒否|ブロック)(され|しました|しています|中|$)",
    ]),
    (Interstitial::BotCheck, Part::Text, &[
        "(ロボット|ボット|bot)では?(ない|ありません)", "人間である(こと|か)",
        "(ブラウザー?|接続|アクセス).{0,12}(確認|検証|チェック)(しています|中)",
        "(通常とは?異なる|不審な|異常な|自動(化された|的な))(トラフィック|アクセス)",
        "you are (a )?human", "not a robot", "checking your browser", "unusual traffic",
    ]),
    (Interstitial::BotCheck, Part::Markup, &[
        "g-recaptcha", "h-captcha", "cf-turnstile", "cf-chl", "challenge-form", "captcha-delivery",
        "px-captcha",
    ]),
    (Interstitial::SignIn, Part::Title, &[
        r"^(会員)?(ログイン|サインイン|(log|sign) ?in)(が必要|して|画面|ページ|\s*([|｜:：–-]|$))",
    ]),
    (Interstitial::SignIn, Part::Text, &[
        "(読む|見る|閲覧|ご覧).{0,12}には.{0,20}(ログイン|会員登録|購読)",
        "(ログイン|サインイン)(が必要です|してください)",
        "(記事|ページ|コンテンツ|続き)は.{0,6}会員(限定|専用|のみ)",
        "(log|sign) ?in to (continue|read|view)",
    ]),
    (Interstitial::SignIn, Part::Markup, &[r#"\stype=["']?password"#]),
    (Interstitial::Error, Part::Title, &[
        r"^(404|50[0-9])(\s|[:|-]|エラー|$)", "not found",
        "ページ[がは].{0,4}(見つかりません|存在しません)",
        "メンテナンス中",
    ]),
    (Interstitial::Error, Part::Text, &[
        "お探しの(ページ|記事)[がは].{0,30}(見つかりません|削除|存在しません)",
        "(ただいま|現在).{0,8}メンテナンス",
    ]),
    (Interstitial::NeedsScripts, Part::Text, &[
        "javascript.{0,20}(有効|無効|必要|オン)", "(enable|requires?) javascript",
    ]),
    (Interstitial::NeedsScripts, Part::Markup, &[
        r#"\sid=["']?(root|app|__next|__nuxt)(?-u:\b)[^<>]*>\s*(</|loading|読み込み中)"#,
    ]),
];

type Pattern = LazyLock<Regex>;
static SIGN_PATTERNS: LazyLock<[Regex; SIGNS.len()]> =
    LazyLock::new(|| SIGNS.map(|(.., signs)| pattern(&signs.join("|"))));
static NEVER_SHOWN: Pattern = LazyLock::new(|| {
    pattern(&format!(r"(?s:<!--.*?(-->|\z))|{}", elements("script style noscript template svg")))
});
static MARGINS: Pattern = LazyLock::new(|| pattern(&elements("header footer nav aside dialog")));
static FORMS: Pattern = LazyLock::new(|| pattern(&elements("form")));
static TITLES: Pattern = LazyLock::new(|| pattern(r"<(?:title|h1)(?:\s[^<>]*)?>([^<]*)"));
static TAGS: Pattern = LazyLock::new(|| pattern("<[^<>]*>"));
/// A refresh that waits over ten seconds leaves time to read the page.
static FORWARDING: Pattern = LazyLock::new(|| {
    let (refresh, soon) =
        (r#"equiv=["']?refresh"#, r#"content=["']?\s*(10|[0-9])(\.[0-9]*)?\s*[;,]"#);
    pattern(&format!("<meta[^<>]*({refresh}[^<>]*{soon}|{soon}[^<>]*{refresh})"))
});

impl Interstitial {
    pub fn of(html: &str) -> Option<Self> {
        let shown = NEVER_SHOWN.replace_all(html, "");
        if FORWARDING.is_match(&shown) {
            return Some(Self::Forwards);
        }
        // A form for comments has a CAPTCHA or asks to sign in, beside a real article.
        let unless_for_comments = |form: &Captures| {
            let is_for_comments = form[0].to_ascii_lowercase().contains("<textarea");
            if is_for_comments { String::new() } else { form[0].to_owned() }
        };
        let middle = MARGINS.replace_all(&shown, "");
        let markup = FORMS.replace_all(&middle, unless_for_comments);
        let text = TAGS.replace_all(&markup, "").split_whitespace().collect::<Vec<_>>().join(" ");
        let length = text.chars().count();
        if length > SHORT_TITLED_PAGE {
            return None;
        }
        let titles = TITLES.captures_iter(&shown).map(|title| title.extract::<1>().1[0].trim());
        let titles = titles.collect::<Vec<_>>().join("\n");
        let shows = |part, signs: &Regex| match part {
            Part::Title => signs.is_match(&titles),
            Part::Text => length <= SHORT_PAGE && signs.is_match(&text),
            Part::Markup => length <= SHORT_PAGE && signs.is_match(&markup),
        };
        let mut signs = SIGNS.iter().zip(SIGN_PATTERNS.iter());
        signs.find(|&(&(_, part, _), signs)| shows(part, signs)).map(|(&(kind, ..), _)| kind)
    }
}

fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?im){source}")).unwrap()
}

/// Matches an element with any of these tags, to its end or the page's.
fn elements(tags: &str) -> String {
    let element = |tag| format!(r"(?s:<{tag}[\s>].*?(?:</{tag}\s*>|\z))");
    tags.split(' ').map(element).collect::<Vec<_>>().join("|")
}

#[cfg(test)]
mod tests {
    use super::Interstitial::{self, *};

    /// `#` stands for a short article, and `@` for a longer one.
    fn kind_of(layout: &str) -> Option<Interstitial> {
        let prose = "<p>地震は、地下の岩盤が断層に沿って急にずれることで起こります。</p>";
        Interstitial::of(&layout.replace('#', &prose.repeat(5)).replace('@', &prose.repeat(30)))
    }

    #[test]
    fn each_kind_is_known_by_its_title_text_or_markup() {
        for (kind, layout) in [
            (BotCheck, "<title>Just a moment...</title>@"),
            (BotCheck, "#<div class='cf-turnstile'></div>"),
            (BotCheck, "<p>お使いのネットワークから通常と異なるトラフィックが検出されました。"),
            (SignIn, "<h1>ログイン</h1>@"),
            (SignIn, "#<form><input type=password></form>"),
            (SignIn, "#<p>この記事は有料会員限定です。"),
            (Error, "<title>ページが見つかりません</title>@"),
            (NeedsScripts, "<div id='root'></div>#"),
            (NeedsScripts, "<p>ご利用にはJavaScriptを有効にしてください。"),
            (Forwards, "<META CONTENT='3;URL=/new' HTTP-EQUIV=Refresh>@"),
        ] {
            assert_eq!(kind_of(layout), Some(kind), "{layout}");
        }
    }

    #[test]
    fn an_article_with_such_signs_beside_it_is_none() {
        for layout in [
            "#<aside><input type=password></aside>",
            "#<form><textarea></textarea><p class=g-recaptcha></form>",
            "<noscript>JavaScriptを有効に</noscript>#",
            "<title>CAPTCHAとは</title>@ロボットではないことを示します。",
            "<title>500円でできる地震対策</title>#",
            "<title>子どものスマホにアクセス制限をかける方法</title>#",
            "<meta http-equiv=refresh content='300; url=/'>#",
            "<!-- <meta http-equiv=refresh content='0; url=/'> -->#",
        ] {
            assert_eq!(kind_of(layout), None, "{layout}");
        }
    }
}
