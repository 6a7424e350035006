//! Tells what a reader can unfold, such as an accordion's panel or a tab, from what is just hidden.

use std::sync::LazyLock;

use ego_tree::NodeRef;
use regex::Regex;
use rustc_hash::FxHashSet;
use scraper::{Html, Node, node::Element};

use super::{
    flow::{attribute, names},
    rules::RULES,
};
use crate::page::pattern;

/// A rule that hides, with its selectors.
const HIDING_RULE: &str = r"([^{}]*)\{[^{}]*(display\s*:\s*none|visibility\s*:\s*hidden)";

pub struct Folds<'a> {
    /// The ids that the page's controls point to.
    targets: FxHashSet<&'a str>,
    /// The classes and ids that a `<style>` hides with no other condition.
    hidden: FxHashSet<&'a str>,
}

impl<'a> Folds<'a> {
    pub fn of(page: &'a Html) -> Self {
        let elements = page.tree.values().filter_map(Node::as_element);
        let targets = elements.flat_map(|element| {
            element.attrs().filter(|(name, _)| RULES.pointing.contains(*name)).map(|(_, ids)| ids)
        });
        let targets = targets.flat_map(|ids| ids.split([' ', '#'])).filter(|id| !id.is_empty());

        static HIDING: LazyLock<Regex> = LazyLock::new(|| pattern(HIDING_RULE));
        let sheets = page.tree.nodes().filter_map(|node| {
            node.value().as_element().filter(|element| element.name() == "style")?;
            node.first_child()?.value().as_text()
        });
        let rules = sheets.flat_map(|sheet| HIDING.captures_iter(sheet)).filter_map(|it| it.get(1));
        let selectors = rules.flat_map(|it| it.as_str().split(','));
        let hidden =
            selectors.filter_map(|it| it.rsplit("*/").next()?.trim().strip_prefix(['.', '#']));
        Self { targets: targets.collect(), hidden: hidden.collect() }
    }

    pub fn is_closed_dialog(&self, element: &Element) -> bool {
        let is_hidden = || names(element).split(' ').any(|name| self.hidden.contains(name));
        let is_marked = attribute(element, "aria-hidden") == Some("true");
        attribute(element, "popover").is_some()
            || (element.name() == "dialog" && attribute(element, "open").is_none())
            || ((is_marked || (!self.hidden.is_empty() && is_hidden())) && is_dialog(element))
    }

    /// For an element that is hidden.
    pub fn can_unfold(&self, node: NodeRef<'a, Node>, element: &Element) -> bool {
        let is_named = |element: &Element| RULES.fold_names.is_match(&names(element));
        let is_control = |node: NodeRef<Node>| {
            node.value().as_element().is_some_and(|element| {
                RULES.controls.contains(element.name())
                    || RULES.controlling.iter().any(|name| attribute(element, name).is_some())
                    || is_named(element)
            })
        };
        let first_inside =
            |node: NodeRef<'a, Node>| node.children().find(|it| it.value().is_element());
        let before = node.prev_siblings().find(|it| it.value().is_element());
        !is_dialog(element)
            && (attribute(element, "hidden") == Some("until-found")
                || attribute(element, "id").is_some_and(|id| self.targets.contains(id))
                || is_named(element)
                || before
                    .is_some_and(|it| is_control(it) || first_inside(it).is_some_and(is_control)))
    }
}

fn is_dialog(element: &Element) -> bool {
    element.name() == "dialog" || RULES.dialog_names.is_match(&names(element))
}
