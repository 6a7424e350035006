// Decides, before any text leaves the page, whether it may be read unasked.

import type { Screening, Withheld } from "../shared/messages.ts";
import type { Block } from "../shared/protocol.ts";
import type { PageText } from "./blocks.ts";
import { findAll, type Root } from "./roots.ts";
import { asksToSignIn } from "./sign-in.ts";

/** In UTF-16 units. The host scores nothing shorter. */
const MIN_PROSE = 80;
/** From this length a block is prose even with no end of a sentence. */
const SENTENCE_LENGTH = 40;
const SIGN_OUT_LABEL =
  /^(ログアウト|ログオフ|サインアウト|(log|sign) ?(out|off))(する|はこちら)?$/i;
const SIGN_OUT_ADDRESS = /(^|[/=])(log|sign)[-_]?(out|off)($|[/.?&#])/i;
const PERSONAL_TITLE =
  /^\W*(受信(トレイ|箱|ボックス)|マイページ|(注文|購入)履歴|inbox)(\s|[(（|｜:：-]|$)/i;

export function whyWithheld(screening: Screening, text: PageText, roots: Root[]): Withheld | null {
  if (screening === "none") return null;
  const prose = hasProse(text.blocks) ? longestBlock(text) : undefined;
  if (asksToSignIn(roots, prose)) return "sign_in";
  if (screening === "sign_in") return null;
  const isPersonal =
    forbidsIndexing() || PERSONAL_TITLE.test(document.title) || offersSignOut(roots);
  return prose && !isPersonal ? null : "not_public";
}

export function hasProse(blocks: Block[]): boolean {
  return blocks.reduce((sum, block) => sum + proseLength(block), 0) >= MIN_PROSE;
}

function proseLength({ text, hints }: Block): number {
  const unlinked = text.length - (hints?.linked ?? 0);
  return unlinked >= SENTENCE_LENGTH || /[。！？]/.test(text) ? unlinked : 0;
}

function longestBlock({ blocks, homes }: PageText): Element | undefined {
  const lengths = blocks.map(proseLength);
  return homes[lengths.indexOf(Math.max(...lengths))];
}

function forbidsIndexing(): boolean {
  const rules = document.querySelectorAll<HTMLMetaElement>(
    "meta:is([name=robots i], [name=googlebot i])",
  );
  return [...rules].some(({ content }) => /(^|,)\s*none\b|\bnoindex\b/i.test(content));
}

/** A hidden one counts, since it usually waits in a folded menu. */
function offersSignOut(roots: Root[]): boolean {
  const controls = findAll(roots, "a, button, form, [type=submit], [role=button], [role=menuitem]");
  return controls.some((control) => {
    const values = (...names: string[]) => names.map((name) => control.getAttribute(name) ?? "");
    const labels = [control.textContent, ...values("aria-label", "title", "value")];
    return (
      labels.some((label) => SIGN_OUT_LABEL.test(label.trim())) ||
      values("href", "action").some((address) => SIGN_OUT_ADDRESS.test(address))
    );
  });
}
