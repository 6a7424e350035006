//! How an element takes part in the page's text.

use ego_tree::NodeRef;
use scraper::{Node, node::Element};

use super::{folds::Folds, rules::RULES};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Unread,
    /// Leaves the block around it whole.
    Inline,
    Container,
}

impl Flow {
    pub fn of<'a>(node: NodeRef<'a, Node>, element: &Element, folds: &Folds<'a>) -> Self {
        match element.name() {
            "template" if attribute(element, "shadowrootmode").is_some() => Self::Inline,
            // It has elements only if the page was parsed as by a browser without scripts.
            "noscript" if node.children().any(|child| child.value().is_element()) => {
                Self::Container
            }
            _ if is_unread(element) || folds.is_closed_dialog(element) => Self::Unread,
            _ if is_hidden(element) && !folds.can_unfold(node, element) => Self::Unread,
            "span" | "ins" if RULES.advert_names.is_match(&names(element)) => Self::Container,
            tag if RULES.inline.contains(tag) => Self::Inline,
            tag if (tag == "button" || tag.contains('-')) && is_in_running_text(node) => {
                Self::Inline
            }
            "div" if is_styled_inline(element) => Self::Inline,
            tag if (tag == "div" || tag.contains('-')) && is_one_of_split_letters(node) => {
                Self::Inline
            }
            _ => Self::Container,
        }
    }
}

/// `Element::attr` interns the name at each call, which is slower than looking.
pub fn attribute<'a>(element: &'a Element, wanted: &str) -> Option<&'a str> {
    element.attrs().find_map(|(name, value)| (name == wanted).then_some(value))
}

/// As a container reports them.
pub fn names(element: &Element) -> String {
    let values = RULES.naming.iter().filter_map(|name| attribute(element, name));
    values.collect::<Vec<_>>().join(" ").chars().take(RULES.max_names_length).collect()
}

fn is_unread(element: &Element) -> bool {
    RULES.unread.contains(element.name())
        || attribute(element, "contenteditable").is_some_and(|value| value != "false")
}

fn is_hidden(element: &Element) -> bool {
    // A page that hides all of itself does so until its scripts have run.
    !matches!(element.name(), "html" | "body")
        && (attribute(element, "hidden").is_some()
            || style(element, "display").is_some_and(|value| value == "none")
            || style(element, "visibility").is_some_and(|value| value == "hidden"))
}

fn is_styled_inline(element: &Element) -> bool {
    style(element, "display").is_some_and(|value| value.starts_with("inline"))
}

/// In lower case, from the element's own `style`.
fn style(element: &Element, property: &str) -> Option<String> {
    attribute(element, "style")?.rsplit(';').find_map(|declaration| {
        let mut words = declaration.split([':', '!']).map(str::trim);
        words.next().filter(|name| name.eq_ignore_ascii_case(property))?;
        words.next().map(str::to_ascii_lowercase)
    })
}

fn is_in_running_text(node: NodeRef<Node>) -> bool {
    neighbours(node).chain(node.parent()).any(|other| match other.value() {
        Node::Element(element) => RULES.inline.contains(element.name()) && other.has_children(),
        other => other.is_text(),
    })
}

/// Animations give each letter an element of its own.
fn is_one_of_split_letters(node: NodeRef<Node>) -> bool {
    let holds_one_letter = |node: NodeRef<Node>| {
        let only_child = node.first_child().filter(|child| !child.has_siblings());
        let text = only_child.and_then(|child| child.value().as_text());
        text.is_some_and(|text| text.trim().chars().nth(1).is_none())
    };
    holds_one_letter(node) && neighbours(node).any(holds_one_letter)
}

/// The nearest element or written text on each side.
fn neighbours(node: NodeRef<'_, Node>) -> impl Iterator<Item = NodeRef<'_, Node>> {
    let is_content = |other: &NodeRef<Node>| match other.value() {
        Node::Text(text) => !text.trim().is_empty(),
        other => other.is_element(),
    };
    node.prev_siblings().find(is_content).into_iter().chain(node.next_siblings().find(is_content))
}
