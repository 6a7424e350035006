//! Puts text that a framework streams in hidden elements where its script would put it.

use ego_tree::{NodeId, NodeRef};
use rustc_hash::FxHashMap;
use scraper::{Html, Node};

use super::flow::attribute;

pub fn put_in_place(page: &mut Html) {
    for (part, place) in parts_with_places(page) {
        let content: Vec<_> =
            page.tree.get(part).iter().flat_map(NodeRef::children).map(|node| node.id()).collect();
        let Some(mut place) = page.tree.get_mut(place) else { continue };
        for node in content {
            place.insert_id_before(node);
        }
    }
}

/// React sends the part `S:1` for the earlier placeholder `B:1` or `P:1`. Other parts stay put.
fn parts_with_places(page: &Html) -> Vec<(NodeId, NodeId)> {
    let mut placeholders = FxHashMap::default();
    let mut parts = Vec::new();
    for node in page.tree.root().descendants() {
        let Some(element) = node.value().as_element() else { continue };
        let Some(id) = attribute(element, "id") else { continue };
        if element.name() == "template" {
            placeholders.insert(id.replace("B:", "S:").replace("P:", "S:"), node.id());
        } else if attribute(element, "hidden").is_some()
            && (id.contains("S:") || is_named_by_next_script(node, id))
        {
            parts.push((node.id(), placeholders.remove(id).unwrap_or(node.id())));
        }
    }
    parts
}

fn is_named_by_next_script(node: NodeRef<Node>, id: &str) -> bool {
    let script = node.next_siblings().find(|next| next.value().is_element());
    let script =
        script.filter(|next| next.value().as_element().is_some_and(|it| it.name() == "script"));
    let code = script.and_then(|script| script.first_child()?.value().as_text());
    code.is_some_and(|code| code.split(['"', '\'']).any(|quoted| quoted == id))
}
