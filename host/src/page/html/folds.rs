//! Tells what a reader can unfold, such as an accordion's panel or a tab, from what is just hidden.

use ego_tree::NodeRef;
use rustc_hash::FxHashSet;
use scraper::{Html, Node, node::Element};

use super::{
    flow::{attribute, names},
    rules::RULES,
};

/// The ids that the page's controls point to.
pub struct Folds<'a>(FxHashSet<&'a str>);

impl<'a> Folds<'a> {
    pub fn of(page: &'a Html) -> Self {
        let elements = page.tree.values().filter_map(Node::as_element);
        let targets = elements.flat_map(|element| {
            element.attrs().filter(|(name, _)| RULES.pointing.contains(*name)).map(|(_, ids)| ids)
        });
        Self(targets.flat_map(|ids| ids.split([' ', '#'])).filter(|id| !id.is_empty()).collect())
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
                || attribute(element, "id").is_some_and(|id| self.0.contains(id))
                || is_named(element)
                || before
                    .is_some_and(|it| is_control(it) || first_inside(it).is_some_and(is_control)))
    }
}

pub fn is_dialog(element: &Element) -> bool {
    element.name() == "dialog" || RULES.dialog_names.is_match(&names(element))
}
