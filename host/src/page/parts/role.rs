//! What a container's tag and names say about its content. `Survey` decides whether to believe it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::page::Container;

/// From the nearest to the article to the furthest. Of two roles, the further one wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Plain,
    /// Named like a menu, a profile or a row of buttons. Anything may stand in such a box.
    Inset,
    /// Named for related pages, though it may as well offer a product.
    Related,
    References,
    Caption,
    /// Named as not the writer's, with no second sign of it.
    Doubted,
    /// The header or the footer, of the page or of the article.
    Margin,
    /// Links with a line about each. These and all further roles are not the writer's words.
    Teasers,
    /// A side box, a side column and an advert. Each takes a second sign besides its name.
    Aside,
    Sidebar,
    Sponsored,
    /// Named as comments, as speech balloons and a seller's remarks are too.
    Remarks,
    /// Comments by both name and structure. Further roles take two such signs too.
    Comments,
    Consent,
    /// Adverts, teasers of related pages, or the next article, wherever they stand.
    Elsewhere,
}

const TAGS: [(Role, &str); 4] = [
    (Role::Inset, "address dialog form menu"),
    (Role::Caption, "figcaption img"),
    (Role::Margin, "footer header nav"),
    (Role::Aside, "aside"),
];
/// Words of a name, such as `side` in `l-side_inner`. A plural counts too.
const WORDS: [(Role, &str); 10] = [
    (
        Role::Inset,
        "author breadcrumb byline copyright credit date dialog enquete feedback gnav gnavi \
         menu meta modal nav navbar navbox navi navigation pager pagination pankuzu paywall plugin \
         popup profile recommend recommended share sharing sns social tags toc topicpath widget",
    ),
    (Role::Related, "blogcard kanren linkcard popular related yarpp"),
    (Role::References, "bibliography footnote references"),
    (Role::Caption, "caption"),
    (Role::Margin, "contentinfo foot footer header"),
    (Role::Aside, "aside banner complementary side"),
    (Role::Sidebar, "sidebar sidemenu"),
    (
        Role::Sponsored,
        "ad adsbygoogle adsense advert advertisement advertising koukoku logly outbrain popin pr \
         sponsor sponsored taboola",
    ),
    (Role::Remarks, "commentlist comments disqus replies reply respond trackback"),
    (Role::Consent, "cmp consent cookie gdpr onetrust privacy"),
];
/// These count at the start or the end of a word too, as in `sharebuttons`.
const STEMS: [&str; 7] =
    ["breadcrumb", "cookie", "footer", "related", "share", "sidebar", "social"];
/// Whole names, whose words mean little by themselves.
const SIDEBAR_NAMES: [&str; 3] = ["secondary", "sub", "widget-area"];
/// An article is named by one of the first words alone, or by any with one of the next.
const ARTICLE_WORDS: [&str; 6] = ["article", "entry", "hentry", "post", "news", "story"];
const TEXT_WORDS: [&str; 3] = ["body", "content", "text"];
const LIST_WORDS: [&str; 5] = ["area", "form", "list", "section", "thread"];
const QUESTION_WORDS: [&str; 2] = ["question", "thread"];
/// A name with one of these tells a state or a subject, as `has-sidebar` and `tag-menu` do.
const STATE_WORDS: [&str; 6] = ["has", "with", "no", "is", "tag", "category"];

/// All that a container says of itself.
#[derive(Clone, Copy)]
pub struct Naming {
    pub role: Role,
    pub is_article: bool,
    pub is_question: bool,
    pub is_answer: bool,
    /// It has a sign that decides nothing alone: the tag `aside` with a name to match, or
    /// the name of a ranking, which lists articles or products.
    pub is_seconded: bool,
    /// One such box may hold anything. Several side by side are comments.
    pub is_comment: bool,
}

impl Naming {
    pub const NONE: Self = Self {
        role: Role::Plain,
        is_article: false,
        is_question: false,
        is_answer: false,
        is_seconded: false,
        is_comment: false,
    };

    pub fn of(Container { tag, names }: &Container) -> Self {
        type Table = LazyLock<FxHashMap<&'static str, Role>>;
        static BY_TAG: Table = LazyLock::new(|| table(&TAGS));
        static BY_WORD: Table = LazyLock::new(|| table(&WORDS));
        // The first three carry the whole page's states, and a heading's id is made from its words.
        if matches!(&**tag, "html" | "body" | "main" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6") {
            return Self::NONE;
        }
        let mut naming = Self { is_article: tag == "article", ..Self::NONE };
        for name in names.split_ascii_whitespace() {
            let spaced = spaced_words(name);
            let words = || spaced.split_ascii_whitespace();
            let has = |table: &[&str]| words().any(|word| table.contains(&word));
            // Style frameworks call the padding on the right `pr-4`, or `lg:pr-4`.
            let is_style =
                name.contains(':') || (name.starts_with("pr-") && name.ends_with(char::is_numeric));
            if is_style || has(&STATE_WORDS) {
                continue;
            }
            let role = |word: &str| {
                let stem =
                    STEMS.iter().find(|&stem| word.starts_with(stem) || word.ends_with(stem));
                let word = stem.map_or(word, |stem| stem);
                BY_WORD.get(word).or_else(|| BY_WORD.get(word.strip_suffix('s')?))
            };
            naming.role = words().filter_map(role).copied().fold(naming.role, Role::max);
            if SIDEBAR_NAMES.contains(&name) {
                naming.role = naming.role.max(Role::Sidebar);
            }
            naming.is_comment |= has(&["comment"]);
            if has(&["comment"]) && has(&LIST_WORDS) {
                naming.role = naming.role.max(Role::Remarks);
            }
            naming.is_question |= has(&QUESTION_WORDS);
            naming.is_seconded |= has(&["ranking"]);
            naming.is_answer |= has(&["answer", "answers"]);
            naming.is_article |=
                ARTICLE_WORDS[..4].contains(&name) || (has(&ARTICLE_WORDS) && has(&TEXT_WORDS));
        }
        naming.is_seconded |= tag == "aside" && naming.role >= Role::Aside;
        naming.role = naming.role.max(BY_TAG.get(&**tag).copied().unwrap_or(Role::Plain));
        naming
    }
}

fn table(rows: &[(Role, &'static str)]) -> FxHashMap<&'static str, Role> {
    rows.iter().flat_map(|&(role, words)| words.split(' ').map(move |word| (word, role))).collect()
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
