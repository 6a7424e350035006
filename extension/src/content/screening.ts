// Decides, before any text leaves the page, whether it may be private because of a sign-in.

import type { PageText } from "./blocks.ts";
import { hasProse, longestOf, proseLength } from "./prose.ts";
import type { Root } from "./roots.ts";
import { fingerprintOf } from "./scored-text.ts";
import { hasSignInField, isForSigningIn } from "./sign-in.ts";

export function asksToSignIn(text: PageText, roots: Root[]): boolean {
  const prose = hasProse(text.blocks) ? text.homes[longestOf(text.blocks)] : undefined;
  return hasSignInField(roots, prose) || isForSigningIn(text);
}

/**
 * What a page showed while it asked the reader to sign in is public, and what it shows afterwards
 * may not be. So it is read again only if the request went away and brought no new prose.
 */
export class SignInScreen {
  /** As of the last look. */
  asks = false;
  private publicText: Set<string> | undefined;
  private hasSignedIn = false;

  /** The reader may have signed in before this page was loaded. */
  distrust(): void {
    this.publicText ??= new Set();
  }

  noteSignIn(): void {
    this.hasSignedIn = true;
  }

  lets({ blocks }: PageText, asks: boolean): boolean {
    this.asks = asks;
    if (asks) this.publicText = new Set(blocks.map(fingerprintOf));
    if (asks || this.hasSignedIn) return false;
    const { publicText } = this;
    if (!publicText) return true;
    const added = blocks.filter((block) => !publicText.has(fingerprintOf(block)));
    if (!hasProse(blocks) || proseLength(...added) > 0) return false;
    this.publicText = undefined;
    return true;
  }
}
