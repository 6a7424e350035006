// Whether an address's parameters spell out what the reader searched for.

import { CUES } from "../language/index.ts";
import { bytesOf } from "../shared/address.ts";

/** Older sites read their parameters in their pages' own encoding. */
const ENCODINGS = ["utf-8", ...Object.values(CUES).flatMap(({ encodings }) => encodings)];
/** These say where a word must stand. The word is still searched for. */
const PLACE = /\b(all)?in(title|text|url|anchor|body):/gi;
/** A word to leave out, a limit such as site:go.jp, or a connective. Sites are not passed these. */
const OPERATOR = /(?<=^|[\s(])((-|NOT\s+|[a-z]+:)("[^"]*"|\S+)|(OR|AND)(?=\s))/g;

/** Latin words count only whole, since any long token has some short word in it. */
const fold = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[a-z\d]+/g, "<$&>");

function searchedWords(query: string): string[] {
  const text = query.normalize("NFKC").replace(PLACE, "").replace(OPERATOR, " ");
  const segments = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text);
  // Firefox does not call a word in kanji or kana `isWordLike`.
  const words = [...segments].map(({ segment }) => segment).filter((s) => /[\p{L}\p{N}]/u.test(s));
  return (words.length > 0 ? words : query.split(/\s+/)).map(fold);
}

/** A parameter may hold a whole address, such as the search page's, which is escaped once more. */
function readingsOf(parameter: string): string {
  const value = parameter.replace(/^[\w-]*=/, "");
  const readings = [value, value.replace(/%(25)+/g, "%").replace(/%2b/gi, "+")].flatMap((text) =>
    ENCODINGS.map((encoding) => new TextDecoder(encoding).decode(bytesOf(text))),
  );
  return fold(readings.join(" "));
}

/** The parameters that hold a word of the query, if between them they hold every word. */
export function parametersWithQuery(parameters: string[], query: string): string[] {
  const words = searchedWords(query);
  const texts = parameters.map(readingsOf);
  if (!words.every((word) => texts.some((text) => text.includes(word)))) return [];
  return parameters.filter((_, index) => words.some((word) => texts[index]?.includes(word)));
}
