// Tells what a reader can unfold, such as an accordion's panel or a tab, from what is just hidden.

import rules from "../../../host/src/page/html/rules.json" with { type: "json" };

const FOLD_NAMES = new RegExp(rules.foldNames, "i");
const DIALOG_NAMES = new RegExp(rules.dialogNames, "i");
const CONTROLS = [...rules.controls, ...rules.controlling.map((name) => `[${name}]`)].join();
const POINTERS = rules.pointing.map((name) => `[${name}]`).join();

/** As a container reports them. */
export function namesOf(element: Element): string {
  const names = rules.naming.flatMap((name) => element.getAttribute(name) ?? []).join(" ");
  return names.slice(0, rules.maxNamesLength).toWellFormed();
}

const isNamed = (element: Element) => FOLD_NAMES.test(namesOf(element));
const isControl = (element: Element | null | undefined) =>
  !!element && (element.matches(CONTROLS) || isNamed(element));

export class Folds {
  /** The ids that the controls of each document or shadow root point to. */
  private readonly targets = new Map<Node, Set<string>>();

  /** For an element that is hidden. */
  canUnfold(element: Element): boolean {
    if (element.matches("dialog, [popover]") || DIALOG_NAMES.test(namesOf(element))) return false;
    const before = element.previousElementSibling;
    return (
      element.getAttribute("hidden") === "until-found" ||
      isNamed(element) ||
      isControl(before) ||
      isControl(before?.firstElementChild) ||
      this.isTarget(element)
    );
  }

  private isTarget(element: Element): boolean {
    const id = element.getAttribute("id");
    if (!id) return false;
    const root = element.getRootNode() as ParentNode & Node;
    const targets = this.targets.get(root) ?? targetsIn(root);
    this.targets.set(root, targets);
    return targets.has(id);
  }
}

function targetsIn(root: ParentNode): Set<string> {
  const idsOf = (control: Element) =>
    rules.pointing.flatMap((name) => control.getAttribute(name)?.split(/[ #]/) ?? []);
  return new Set([...root.querySelectorAll(POINTERS)].flatMap(idsOf));
}
