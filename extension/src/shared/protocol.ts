// Generated from the host's types by `UPDATE_TYPES=1 cargo test protocol_types`.

export const PROTOCOL = 1;

export const LANGUAGES = ["ja", "en"] as const;

export const ENGLISH = {
  "bands": {
    "high": "Nothing stood out",
    "low": "Read with caution",
    "medium": "Some things stood out"
  },
  "cautions": {
    "health": "Wording cannot show whether health advice is safe. Ask a doctor or a pharmacist before you start, stop or put off a treatment.",
    "money": "Wording cannot show whether an offer or advice on money is safe. Before you pay or sign, ask a consumer protection office."
  },
  "caveat": "The score reads wording and checks no facts, so it can miss a mistake or doubt a good page.",
  "findings": {
    "claim": "Seems to make an unproven claim or give risky advice",
    "filler": "Reads like padding that says little",
    "off_topic": "May not be about what you searched for",
    "resemblance": "Resembles dubious pages, though no sentence shows it",
    "selling": "Reads like a pitch to buy or sign up",
    "shop": "Reads like a seller's page, perhaps an honest one"
  },
  "publishers": {
    "academic": "University",
    "public": "Public body"
  },
  "underlines": {
    "claim": "big claim",
    "off_topic": "off topic",
    "selling": "sales talk"
  }
};

export type Band = "high" | "medium" | "low";

/**
 * A paragraph, heading, list item or the like.
 */
export type Block = { text: string, 
/**
 * Without them, the block is judged by its text alone.
 */
hints?: Hints, };

/**
 * A subject on which bad advice is costly, and may be worded like good advice.
 */
export type Caution = "health" | "money";

/**
 * An element that is not inline.
 */
export type Container = { 
/**
 * In lower case.
 */
tag: string, 
/**
 * Its role, itemprop, id and classes, with spaces between them.
 */
names: string, };

export type ErrorCode = "bad_request" | "too_large" | "store_damaged" | "store_too_new" | "store_unavailable";

export type Failure = { code: ErrorCode, message: string, };

export type FetchCause = "network" | "refused" | "no_space" | "busy" | "other";

export type FetchState = { "state": "idle" } | { "state": "paused" } | { "state": "reading", percent: number, seconds_left: number | null, } | { "state": "writing" } | { "state": "done" } | { "state": "failed", cause: FetchCause, detail: string, };

/**
 * One thing that cost the page points.
 */
export type Finding = { kind: FindingKind, 
/**
 * A report's findings add up to 100 less its score.
 */
points: number, 
/**
 * The sentence that shows it, or part of a very long one. Null if no one sentence does.
 */
sentence: Place | null, 
/**
 * How many sentences show it. Of several, `sentence` is the one that could do most harm.
 */
sentences: number, };

export type FindingKind = "off_topic" | "selling" | "shop" | "filler" | "claim" | "resemblance";

/**
 * Where a block stands in the markup. Each container is sent once, with its first block.
 */
export type Hints = { 
/**
 * How many of the previous block's containers, from the outermost, also hold this one.
 */
kept: number, 
/**
 * The containers inside those that hold this block, outermost first.
 */
opened: Array<Container>, 
/**
 * How many UTF-16 units of the text are inside links.
 */
linked: number, };

export type Interstitial = "bot_check" | "sign_in" | "error" | "needs_scripts" | "forwards";

export type Language = "ja" | "en";

export type ListedStore = { name: string, bytes: number, 
/**
 * Seconds since 1970, or null if the store cannot be opened.
 */
built_at: number | null, sources: Array<string>, };

/**
 * A way to measure how related a noun is to a query.
 */
export type Method = "default" | "ratio" | "logp" | "ngd" | "npmi";

export type PageTerm = { block: number, start: number, end: number, term: string, 
/**
 * By the method asked for. Higher is closer, and null is no score.
 */
relatedness: number | null, 
/**
 * The paper's prediction ratio, where it exists.
 */
ratio: number | null, 
/**
 * Documents that contain the noun.
 */
documents: number, 
/**
 * Documents that contain both the noun and the topic.
 */
together: number, };

/**
 * A term on the page. `start` and `end` count UTF-16 units, and `term` is the text between them.
 */
export type Place = { block: number, start: number, end: number, term: string, };

/**
 * The paper's figure 2: x is log10 |D(n)|, and y is log10 P(q|n).
 */
export type Plot = { 
/**
 * The corners of the prediction curve, as (x, y).
 */
curve: Array<[number, number]>, nouns: Array<PlottedNoun>, };

export type PlottedNoun = { term: string, x: number, 
/**
 * Null for a noun that never shares a document with the topic.
 */
y: number | null, weak: boolean, };

/**
 * The kind of body that a domain registry says the page's address belongs to.
 */
export type Publisher = "public" | "academic";

/**
 * Why a page has no score.
 */
export type Reason = "unknown_query" | "too_little_text" | "too_little_evidence" | "unsupported_language" | "another_topic";

export type Relation = { term: string, 
/**
 * By the method asked for. Higher is closer, and null is no score.
 */
relatedness: number | null, 
/**
 * The paper's prediction ratio, where it exists.
 */
ratio: number | null, 
/**
 * Documents that contain the noun.
 */
documents: number, 
/**
 * Documents that contain both the noun and the topic.
 */
together: number, };

/**
 * How related some nouns are to a query.
 */
export type Relations = { topic: Topic, terms: Array<Relation>, };

export type Reply = { "type": "hello", version: string, protocol: number, 
/**
 * Runs `doctor` when it is pasted into a terminal.
 */
doctor_command: string, 
/**
 * Null when the store cannot be opened, and then `store_error` says why.
 */
store: StoreStatus | null, store_error: Failure | null, } | { "type": "relations" } & Relations | { "type": "report" } & Report | { "type": "interstitial", kind: Interstitial, } | { "type": "stores" } & Stores | { "type": "error" } & Failure;

/**
 * What stood out on a page, given the query that led to it.
 */
export type Report = { 
/**
 * From 0 to 100, or null with a `reason`.
 */
score: number | null, band: Band | null, reason: Reason | null, method: Method, topic: Topic, 
/**
 * The page's language, if it is one that can be scored.
 */
language: Language | null, publisher: Publisher | null, caution: Caution | null, 
/**
 * What cost the points, the costliest first. Empty in the high band.
 */
findings: Array<Finding>, 
/**
 * Where the `weak` terms stand, in reading order.
 */
underlines: Array<Underline>, 
/**
 * The page's terms that belong to the topic, strongest first.
 */
supporting: Array<PageTerm>, 
/**
 * The underlined sentences and words, the most telling first.
 */
weak: Array<PageTerm>, 
/**
 * A few of the page's nouns that the topic predicts least. They cost nothing.
 */
least_related: Array<PageTerm>, 
/**
 * Terms that are too little known to judge.
 */
unchecked: Array<Place>, 
/**
 * Key terms of the topic that the page never mentions.
 */
missing: Array<string>, 
/**
 * The index of the block that speaks most against the page.
 */
weakest_block: number | null, 
/**
 * The page's nouns against the prediction curve.
 */
plot: Plot | null, 
/**
 * The indexes of the blocks judged to be main text.
 */
main_blocks: Array<number>, 
/**
 * The page was so long that only its first part was scored.
 */
truncated: boolean, 
/**
 * The store holds the starter and nothing else.
 */
starter_only: boolean, };

export type Request = { "type": "hello", language?: Language, } | { "type": "relate", query: string, 
/**
 * With none, the reply lists the topic's key terms.
 */
nouns: Array<string>, method?: Method, } | { "type": "score", query: string, blocks: Array<Block>, method?: Method, 
/**
 * The page is not a search result itself, but was reached by links from one.
 */
followed: boolean, 
/**
 * Where the page came from. Only the host is used.
 */
url?: string, } | { "type": "score_html", query: string, 
/**
 * The page's bytes in any encoding, as Base64.
 */
html: string, 
/**
 * The label in the Content-Type header that the page was served with.
 */
charset?: string, 
/**
 * Where the page came from. Only the host is used.
 */
url?: string, } | { "type": "list_stores", language?: Language, } | { "type": "use_store", name: string, language?: Language, } | { "type": "fetch_store", language?: Language, } | { "type": "cancel_fetch", language?: Language, };

export type StoreStatus = { path: string, starter_only: boolean, documents: number, nouns: number, bytes: number, 
/**
 * Seconds since 1970.
 */
built_at: number, sources: Array<string>, 
/**
 * The host's own binary.
 */
program: string, };

export type Stores = { 
/**
 * The name of the store in use, which may be `starter`. Null if the record of it is damaged.
 */
current: string | null, 
/**
 * Every store but the starter, the newest first.
 */
own: Array<ListedStore>, fetch: FetchState, 
/**
 * About how much a fetch downloads.
 */
download_bytes: number, 
/**
 * About how much free disk it needs meanwhile.
 */
disk_bytes: number, };

/**
 * How the query was understood.
 */
export type Topic = { 
/**
 * The query's words that stood for the topic, its subject first.
 */
terms: Array<string>, 
/**
 * The query's words that nothing is known of. One may be the subject all the same.
 */
unknown: Array<string>, 
/**
 * Always empty.
 */
rarely_together: Array<string>, 
/**
 * The `terms` that `together` and `ratio` refer to.
 */
counted: Array<string>, 
/**
 * How many of the store's documents contain all of `counted`.
 */
documents: number, 
/**
 * The topic is so common that `together` and `ratio` are estimated from a sample.
 */
sampled: boolean, };

export type Underline = { kind: UnderlineKind, block: number, start: number, end: number, term: string, };

export type UnderlineKind = "off_topic" | "selling" | "claim";
