//! What a container's tag and names say about its content.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::page::Container;

/// Where a container's names disagree, the later role wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Plain,
    /// A side box, which may be part of the article or stand beside it.
    Aside,
    /// Presents another page, or else a product. Known by what it holds, not by a name.
    Card,
    /// Declares itself the article or its text.
    Article,
    /// Named like furniture, as themes also name speech balloons and framed paragraphs.
    Inset,
    /// Furniture, but themes put the closing offer into the article's own footer.
    Footer,
    /// An advertisement. In the article it counts, since it is what the reader is sold.
    Offer,
    /// Furniture beside the article's text, but a side box among its paragraphs.
    Sidebar,
    /// What readers wrote: furniture under an article, but the text of a board.
    Comments,
    /// Menus, notices, other articles: never main text.
    Furniture,
}

const TAGS: [(Role, &str); 4] = [
    (Role::Footer, "footer"),
    (Role::Aside, "aside header form"),
    (Role::Article, "article"),
    (Role::Furniture, "nav menu dialog figcaption address"),
];
/// Words of a name, such as `side` in `l-side_inner`.
const WORDS: [(Role, &str); 6] = [
    (Role::Inset, "meta"),
    (Role::Comments, "commentlist comments disqus replies reply"),
    (Role::Footer, "foot footer"),
    (Role::Aside, "aside complementary head header side widget"),
    (
        Role::Offer,
        "ad ads advertisement affiliate banner campaign cta offer pr promo promotion recommend \
         sponsor sponsored",
    ),
    (
        Role::Furniture,
        "byline credit date gmenu gnav gnavi menu nav navi navigation sidemenu sns tags toc",
    ),
];
/// These count even at the start or the end of a word, as in `sharebuttons`.
const STEMS: [(Role, &str); 3] = [
    (
        Role::Furniture,
        "blogcard breadcrumb consent contentinfo cookie copyright dialog footer navbar navbox \
         pager pagination pankuzu paywall popular popup references respond share sharing social \
         topicpath trackback yarpp",
    ),
    (Role::Sidebar, "sidebar"),
    (Role::Inset, "author caption comment kanren modal profile related"),
];
/// A word that says more beside one of some others, as in `comment-list`.
const PAIRS: [(Role, &str, &[&str]); 3] = [
    (Role::Comments, "comment", &["area", "form", "list", "section", "thread"]),
    (Role::Furniture, "caption", &["figure", "image", "img", "photo", "wp"]),
    (Role::Aside, "sub", &["area", "col", "column", "content", "contents"]),
];
/// An article is named by one of these alone, or with one of the next, as in `articleBody`.
const ARTICLE_WORDS: [&str; 6] = ["article", "entry", "hentry", "post", "news", "story"];
const TEXT_WORDS: [&str; 3] = ["body", "content", "text"];
/// A name with one of these tells a state or a subject, as `has-sidebar` and `tag-menu` do.
const STATE_WORDS: [&str; 6] = ["has", "with", "no", "is", "tag", "category"];

type Table = LazyLock<FxHashMap<&'static str, Role>>;
static BY_TAG: Table = LazyLock::new(|| table(&TAGS));
static BY_WORD: Table = LazyLock::new(|| table(&WORDS));
static BY_STEM: LazyLock<Vec<(&str, Role)>> = LazyLock::new(|| entries(&STEMS).collect());

fn table(rows: &'static [(Role, &str)]) -> FxHashMap<&'static str, Role> {
    entries(rows).collect()
}

fn entries(rows: &'static [(Role, &str)]) -> impl Iterator<Item = (&'static str, Role)> {
    rows.iter().flat_map(|&(role, words)| words.split(' ').map(move |word| (word, role)))
}

impl Role {
    pub fn of(Container { tag, names }: &Container) -> Self {
        // The first three carry the whole page's states, and a heading's id is made from its words.
        if matches!(&**tag, "html" | "body" | "main" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6") {
            return Self::Plain;
        }
        let by_tag = BY_TAG.get(&**tag).copied().unwrap_or(Self::Plain);
        names.split_ascii_whitespace().map(Self::named).fold(by_tag, Self::max)
    }

    pub fn names_question(tag: &str, names: &str) -> bool {
        let asks = |name| {
            let spaced = spaced_words(name);
            let has = |table: &[&str]| spaced.split(' ').any(|word| table.contains(&word));
            has(&["question", "thread"]) && !has(&STATE_WORDS)
        };
        !matches!(tag, "html" | "body") && names.split_ascii_whitespace().any(asks)
    }

    pub fn names_one_comment(names: &str) -> bool {
        let is_comment = |name| matches!(&*spaced_words(name), "comment" | "comment item");
        names.split_ascii_whitespace().any(is_comment)
    }

    pub fn names_related(names: &str) -> bool {
        let words = spaced_words(names);
        words.contains("related") || words.contains("kanren")
    }

    fn named(name: &str) -> Self {
        let spaced = spaced_words(name);
        let words = || spaced.split_ascii_whitespace();
        let has = |table: &[&str]| words().any(|word| table.contains(&word));
        // Style frameworks call the padding on the right `pr-4`, or `lg:pr-4`.
        let is_style =
            name.contains(':') || (name.starts_with("pr-") && name.ends_with(char::is_numeric));
        if is_style || has(&STATE_WORDS) {
            return Self::Plain;
        }
        let is_article =
            has(&ARTICLE_WORDS) && (has(&TEXT_WORDS) || ARTICLE_WORDS[..4].contains(&name));
        let by_pair = PAIRS.iter().filter(|(_, word, others)| has(&[word]) && has(others));
        let by_word =
            words().filter_map(Self::of_word).chain(by_pair.map(|&(role, ..)| role)).max();
        let by_word = by_word.or((name == "sub").then_some(Self::Aside));
        by_word.unwrap_or(if is_article { Self::Article } else { Self::Plain })
    }

    fn of_word(word: &str) -> Option<Self> {
        let singular = word.strip_suffix('s').unwrap_or(word);
        let has = |(stem, _): &&(&str, Self)| word.starts_with(stem) || singular.ends_with(stem);
        BY_WORD.get(word).copied().or_else(|| BY_STEM.iter().find(has).map(|&(_, role)| role))
    }
}

/// `articleBody_2` gives `article body`.
fn spaced_words(name: &str) -> String {
    let mut spaced = String::with_capacity(name.len());
    let mut after_lower_case = false;
    for letter in name.chars() {
        if after_lower_case && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        after_lower_case = letter.is_ascii_lowercase();
    }
    spaced
}
