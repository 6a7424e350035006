// Decides, before any text leaves the page, whether it may be private because of a sign-in.

import type { PageText } from "./blocks.ts";
import { hasProse, proseWeight } from "./prose.ts";
import type { Root } from "./roots.ts";
import { fingerprintOf } from "./scored-text.ts";
import { standsBesideArticle } from "./sign-in.ts";

/**
 * What a page showed while it asked the reader to sign in is public, and what it shows afterwards
 * may not be. So it is read again only if the request went away and brought no new prose, or never
 * went: a login box in a menu looks like a sign-in page until the article beside it has loaded.
 */
export class SignInScreen {
  /** As of the last look. */
  asks = false;
  private request: Element[] = [];
  private publicText: Set<string> | undefined;
  private hasSignedIn = false;
  private mayHaveSignedInEarlier = false;

  /** The reader may have signed in before this page was loaded. */
  distrust(): void {
    if (this.publicText) return;
    this.publicText = new Set();
    this.mayHaveSignedInEarlier = true;
  }

  noteSignIn(): void {
    this.hasSignedIn = true;
  }

  lets(text: PageText, roots: Root[], request: Element[]): boolean {
    const { blocks } = text;
    this.asks = request.length > 0;
    if (this.asks) {
      this.request = request;
      this.publicText = new Set(blocks.map(fingerprintOf));
    }
    if (this.asks || this.hasSignedIn) return false;
    const { publicText } = this;
    if (!publicText) return true;
    if (!hasProse(blocks)) return false;
    const added = blocks.filter((block) => !publicText.has(fingerprintOf(block)));
    const wasLate = !this.mayHaveSignedInEarlier && standsBesideArticle(this.request, text, roots);
    if (proseWeight(...added) > 0 && !wasLate) return false;
    this.publicText = undefined;
    return true;
  }
}
