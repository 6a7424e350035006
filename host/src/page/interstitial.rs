//! Pages that a site serves in place of its article. Each gives a sign, and holds little else.

use std::sync::LazyLock;

use ego_tree::NodeRef;
use regex::Regex;
use scraper::{Html, Node};
use serde::{Deserialize, Serialize};

use super::{
    Block, TooComplex,
    html::{self, attribute},
    parts::Reading,
    pattern,
};
use crate::language::{Cues, Language, Quote};

/// The most that a page says besides its notice. In bytes, which weigh languages more evenly than
/// letters do: this is 150 Japanese letters.
const MAX_HELP: usize = 450;
/// A gate explains itself, and a paywall shows the article's opening.
const MAX_TEASER: usize = 1050;
/// A longer sentence is no notice.
const MAX_NOTICE: usize = 300;
/// A refresh that waits longer leaves time to read the page.
const MAX_FORWARDING_SECONDS: f64 = 10.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Interstitial {
    BotCheck,
    SignIn,
    Error,
    NeedsScripts,
    Forwards,
}

/// The signs in a page's title or text. The first kind that has one decides.
static SIGNS: LazyLock<[(Interstitial, Regex); 4]> = LazyLock::new(|| {
    [
        (Interstitial::BotCheck, Cues::any(|cues| cues.bot_check)),
        (Interstitial::SignIn, Cues::any(|cues| cues.sign_in)),
        (Interstitial::Error, Cues::any(|cues| cues.error)),
        (Interstitial::NeedsScripts, Cues::any(|cues| cues.needs_scripts)),
    ]
    .map(|(kind, words)| (kind, pattern(&words)))
});
const CAPTCHA_NAMES: &str = "captcha|cf-turnstile|cf-chl|challenge-form";
const APPLICATION_IDS: [&str; 4] = ["root", "app", "__next", "__nuxt"];

/// The blocks of a page that was fetched and not opened, or what was served in its place.
pub fn unopened(page: &str) -> Result<Result<Vec<Block>, Interstitial>, TooComplex> {
    let (tree, blocks) = if html::is_html(page) {
        html::read(page)?
    } else {
        (Html::new_document(), super::blocks_from_text(page))
    };
    Ok(Interstitial::of(&tree, &blocks).map_or(Ok(blocks), Err))
}

/// Whether `texts` ask who the reader is, or for a membership, and say little else.
pub(super) fn is_gate(texts: &[&str], language: Language) -> bool {
    let is_sign = |text: &str| has_gate_sign(text, language);
    says_little(texts, language, MAX_TEASER, is_sign) && texts.iter().copied().any(is_sign)
}

pub(super) fn has_gate_sign(text: &str, language: Language) -> bool {
    static CONSENT: LazyLock<Regex> =
        LazyLock::new(|| pattern(&Cues::any(|cues| cues.consent_gate)));
    sentences_of(&[text], language)
        .any(|sentence| is_paywall(sentence) || is_notice(sentence, &CONSENT))
}

pub(super) fn is_paywall(sentence: &str) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| pattern(&Cues::any(|cues| cues.paywall)));
    is_notice(sentence, &PATTERN)
}

impl Interstitial {
    fn of(tree: &Html, blocks: &[Block]) -> Option<Self> {
        let nodes = || tree.tree.root().descendants();
        if nodes().any(forwards) {
            return Some(Self::Forwards);
        }
        let Reading { middle: texts, language, .. } = Reading::of(blocks, Language::default());
        let by_words = |sentence: &str| {
            SIGNS.iter().find(|(_, words)| is_notice(sentence, words)).map(|&(kind, _)| kind)
        };
        if is_gate(&texts, language) {
            return Some(Self::SignIn);
        }
        let says_at_most =
            |limit| says_little(&texts, language, limit, |it| by_words(it).is_some());
        if !says_at_most(MAX_TEASER) {
            return None;
        }
        let title = nodes().find(|&node| tag(node) == "title");
        let title = title.and_then(|title| title.first_child()?.value().as_text());
        let said =
            title.map(|title| title.trim()).into_iter().chain(sentences_of(&texts, language));
        let worded = said.filter_map(by_words).min();
        let built = nodes().filter_map(Self::by_element).min();
        // An article has a form's words or the form, but seldom both.
        let kind = worded.into_iter().chain(built).min();
        kind.filter(|_| worded == built || says_at_most(MAX_HELP))
    }

    fn by_element(node: NodeRef<Node>) -> Option<Self> {
        static CAPTCHA: LazyLock<Regex> = LazyLock::new(|| pattern(CAPTCHA_NAMES));
        let element = node.value().as_element()?;
        let value = |name| attribute(element, name).unwrap_or_default();
        let kind = if CAPTCHA.is_match(value("id")) || CAPTCHA.is_match(value("class")) {
            Self::BotCheck
        } else if value("type").eq_ignore_ascii_case("password") {
            Self::SignIn
        } else if APPLICATION_IDS.contains(&value("id"))
            && node.children().all(|it| tag(it).is_empty())
        {
            Self::NeedsScripts
        } else {
            return None;
        };
        let is_margin =
            |outer| matches!(tag(outer), "header" | "footer" | "nav" | "aside" | "dialog");
        (!node.ancestors().any(is_margin)).then_some(kind)
    }
}

fn forwards(node: NodeRef<Node>) -> bool {
    let seconds = || {
        let element = node.value().as_element()?;
        attribute(element, "http-equiv").filter(|it| it.eq_ignore_ascii_case("refresh"))?;
        attribute(element, "content")?.split_once([';', ','])?.0.trim().parse::<f64>().ok()
    };
    seconds().is_some_and(|seconds| seconds <= MAX_FORWARDING_SECONDS)
}

fn tag<'a>(node: NodeRef<'a, Node>) -> &'a str {
    node.value().as_element().map_or("", |element| element.name())
}

/// An article about such notices quotes them.
fn is_notice(sentence: &str, words: &Regex) -> bool {
    let is_quoted =
        |start: usize| sentence[..start].chars().rev().find_map(Quote::of) == Some(Quote::Opens);
    sentence.len() <= MAX_NOTICE && words.find(sentence).is_some_and(|it| !is_quoted(it.start()))
}

fn says_little(
    texts: &[&str],
    language: Language,
    limit: usize,
    is_sign: impl Fn(&str) -> bool,
) -> bool {
    let mut said = 0;
    sentences_of(texts, language).filter(|sentence| !is_sign(sentence)).all(|sentence| {
        said += sentence.len();
        said <= limit
    })
}

fn sentences_of<'a>(texts: &[&'a str], language: Language) -> impl Iterator<Item = &'a str> {
    texts.iter().flat_map(move |text| language.sentences(text)).map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::Interstitial::{self, *};

    /// `#` stands for a line of help, and `@` for a short article.
    fn kind_of(layout: &str) -> Option<Interstitial> {
        let prose = "<p>地震は、地下の岩盤が断層に沿って急にずれることで起こります。</p>";
        super::unopened(&layout.replace('#', prose).replace('@', &prose.repeat(6))).unwrap().err()
    }

    #[test]
    fn each_kind_is_known_by_its_title_text_or_elements() {
        let menus = format!("<nav>{}</nav>#", "<p><a href=/>暮らしの手続き</a>".repeat(200));
        for (kind, layout) in [
            (BotCheck, "<title>Just a moment...</title>#"),
            (BotCheck, "#<div class='cf-turnstile'></div>"),
            (BotCheck, "<p>お使いのネットワークから通常と異なるトラフィックが検出されました。"),
            (SignIn, "<h1>ログイン</h1>#"),
            (SignIn, "<h1>ログイン</h1>@<form><input type=password></form>"),
            (SignIn, "#<form><input type=password></form>"),
            (SignIn, "@<p>この記事は有料会員限定です。"),
            (SignIn, "<h1>医療関係者の方ですか</h1>@<button>はい</button>"),
            (Error, &format!("<title>ページが見つかりません</title>{menus}")),
            (NeedsScripts, "<div id='root'></div>#"),
            (
                NeedsScripts,
                "<noscript><p>ご利用にはJavaScriptを有効にしてください。</p></noscript>",
            ),
            (Forwards, "<META CONTENT='3;URL=/new' HTTP-EQUIV=Refresh>@"),
        ] {
            assert_eq!(kind_of(layout), Some(kind), "{layout}");
        }
    }

    #[test]
    fn only_a_question_about_who_the_reader_is_makes_a_gate() {
        for question in [
            "あなたは20歳以上ですか？",
            "あなたは日本国内の医療関係者（医師、薬剤師等）でいらっしゃいますか",
            "医師・薬剤師の方ですか。",
        ] {
            assert_eq!(kind_of(&format!("#<p>{question}")), Some(SignIn), "{question}");
            for page in ["<p>備えましょう。", "#", "@"] {
                assert_eq!(kind_of(&format!("{page}<footer>#<p>{question}")), None, "{page}");
            }
        }
        for question in [
            "医師に相談したほうがよいですか？",
            "18歳以上なら誰でも受けられるのですか？",
            "対象は18歳以上ですか？",
            "担当するのは医師ですか？",
            "あなたは40歳以上ですか？",
        ] {
            assert_eq!(kind_of(&format!("<h2>{question}</h2>#")), None, "{question}");
        }
    }

    #[test]
    fn an_article_with_such_signs_is_none() {
        for layout in [
            "<title>404 Not Foundの原因と直し方</title>@<p>ページが見つかりませんと出ます。",
            "<title>ちょっとお待ちください</title><h1>ちょっとお待ちください</h1>@",
            "@@<p>この記事は有料会員限定です。",
            "@<aside><p>続きを読むにはログインしてください。</aside>",
            "#<aside><input type=password></aside>",
            "@<form><textarea></textarea><p class=g-recaptcha></form>",
            "#<noscript>JavaScriptを有効に</noscript>",
            "<title>500円でできる地震対策</title>#",
            "<meta http-equiv=refresh content='300; url=/'>#",
            "<!-- <meta http-equiv=refresh content='0; url=/'> -->#",
            "#<pre>&lt;input type=password&gt;</pre><script>'<p class=g-recaptcha>'</script>",
        ] {
            assert_eq!(kind_of(layout), None, "{layout}");
        }
    }
}
