// The languages of pages. No rule outside this folder knows one, and `locales` has the interface's.

import { LANGUAGES, type Language } from "../shared/protocol.ts";
import { english } from "./english.ts";
import { japanese } from "./japanese.ts";

/** Each is matched in any case. */
interface Patterns {
  /** The whole of an engine's label on one advert. */
  advertLabel: RegExp;
  /** Finds an engine's title over a block of adverts. */
  advertTitle: RegExp;
  /** The whole of a page's label that says that it was paid for. */
  promotionLabel: RegExp;
  /** Finds the words to quote in a sentence that discloses paid links. */
  disclosure: RegExp;
  /** Finds the page's number in a title. */
  pageCount: RegExp;
  /** The whole of a numbered link in a pager. These three see no spaces and no arrows. */
  pageNumber: RegExp;
  /** The start of a link that can only lead to another page of the article. */
  turnsPage: RegExp;
  /** The whole of a link that may as well lead to another article. */
  goesOn: RegExp;
  /** Finds signing in named on a button or in a form's address. */
  signIn: RegExp;
  /** Finds that a title is for signing in, and not just about it. */
  signInTitle: RegExp;
  /** Finds that a button closes a dialog. */
  closing: RegExp;
}

export interface Cues extends Patterns {
  /** Finds a letter or a stop that it is written with. */
  letter: RegExp;
  sentenceEnd: RegExp;
  /** How many UTF-16 units say as much as one unit of `weightOf`. */
  wordiness: number;
  /** What stands between the names in a list. */
  comma: string;
  /** What older sites read their parameters in, besides UTF-8. */
  encodings: string[];
  /** The domains of public bodies that write it, few enough to add to a query. */
  publicDomains: string[];
}

export const CUES: Record<Language, Cues> = { ja: japanese, en: english };

/**
 * A guess from the letters of a query, a title or a block, and from the language of its page if
 * that is known. Every language borrows Latin letters, so English comes last.
 */
export function languageOf(text: string, page?: Language | null): Language {
  return LANGUAGES.find((one) => one === page || CUES[one].letter.test(text)) ?? "en";
}

export const cuesOf = (text: string) => CUES[languageOf(text)];

/** A length that is the same for the same content in any language. A Japanese character weighs 1. */
export const weightOf = (text: string) => text.length / cuesOf(text).wordiness;

/** A cue of all languages at once, since a page's buttons and labels need not be in its own. */
export function cue(name: keyof Patterns, within = (words: string) => words): RegExp {
  const words = LANGUAGES.map((language) => CUES[language][name].source).join("|");
  return new RegExp(within(`(?:${words})`), "iu");
}
