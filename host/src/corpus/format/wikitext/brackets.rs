//! Replaces `{{templates}}` and `[[links]]` with the words that a reader sees, innermost first.

use super::templates;
use crate::language::Wiki;

/// Each level copies its content once, so this also keeps the time linear.
const MAX_NESTING: usize = 100;

/// Links that show a picture or file the page, and so are no words of the text.
const UNSEEN_NAMESPACES: [&str; 4] = ["file", "image", "media", "category"];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Template,
    Link,
}

/// None if the markup is nested too deeply. A bracket without its partner is dropped.
pub fn resolve(markup: &str, wiki: &Wiki) -> Option<String> {
    let mut text = String::with_capacity(markup.len());
    let mut open: Vec<(Kind, usize)> = Vec::new();
    let mut from = 0;
    for (at, pair) in markup.as_bytes().windows(2).enumerate() {
        let (kind, opens) = match pair {
            _ if at < from => continue,
            b"{{" => (Kind::Template, true),
            b"}}" => (Kind::Template, false),
            b"[[" => (Kind::Link, true),
            b"]]" => (Kind::Link, false),
            _ => continue,
        };
        text.push_str(&markup[from..at]);
        from = at + pair.len();
        if opens && open.len() == MAX_NESTING {
            return None;
        } else if opens {
            open.push((kind, text.len()));
        } else if let Some(partner) = open.iter().rposition(|&(open, _)| open == kind) {
            let inside = text.split_off(open[partner].1);
            open.truncate(partner);
            match kind {
                Kind::Template => {
                    text.push_str(templates::words(&inside, wiki).as_deref().unwrap_or(" "))
                }
                Kind::Link => text.push_str(link_words(&inside, wiki)),
            }
        }
    }
    Some(text + &markup[from..])
}

fn link_words<'a>(inside: &'a str, wiki: &Wiki) -> &'a str {
    let label = inside.rsplit_once('|').map(|(_, label)| label).filter(|label| !label.is_empty());
    let target = inside.split(['|', '#']).next().unwrap_or(inside).trim();
    let Some((prefix, name)) = target.split_once(':') else { return label.unwrap_or(target) };
    let language = prefix.split('-').next().unwrap_or(prefix);
    let is_language =
        matches!(language.as_bytes(), [b'a'..=b'z', b'a'..=b'z'] | [b'a'..=b'z', _, _]);
    let mut unseen = UNSEEN_NAMESPACES.iter().chain(wiki.unseen_namespaces);
    if unseen.any(|unseen| unseen.eq_ignore_ascii_case(prefix.trim())) {
        " "
    } else if is_language {
        label.unwrap_or(" ")
    } else if prefix.is_empty() {
        label.unwrap_or(name.rsplit(':').next().unwrap_or(name))
    } else {
        label.unwrap_or(target)
    }
}
