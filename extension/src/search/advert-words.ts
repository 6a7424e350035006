// The words with which engines mark their adverts.

import { cue } from "../language/index.ts";

/** Alone, or before the advertiser's name or address. In brackets before a sentence it is a page's own. */
const LABEL = cue(
  "advertLabel",
  (word) =>
    `^([[【(]${word}[\\]】)]$|${word}\\s*([·•]|[:・|-]\\s*([a-z\\d-]+\\.[a-z]|https?:|$)|$))`,
);
const BLOCK_TITLE = cue("advertTitle");
/** A block's title may repeat the query. */
const MAX_TITLE_LENGTH = 150;

const matches = (pattern: RegExp, text: string) =>
  text.trim().length <= MAX_TITLE_LENGTH && pattern.test(text.normalize("NFKC").trim());

export const isLabel = (text: string) => matches(LABEL, text);

/** Words that mark adverts where they head a block. Elsewhere they may be about advertising. */
export const isBlockTitle = (text: string) => matches(BLOCK_TITLE, text);
