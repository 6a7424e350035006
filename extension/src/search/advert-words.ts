// The words with which engines mark their adverts.

const SPONSORED = "スポンサー|Sponsored|Promoted|Gesponsert";
const ADVERT = "広告|PR|プロモーション|Ads?|Advertisements?|Anzeigen?";
const WORD = `(${ADVERT}|${SPONSORED}|スポンサード?(広告|リンク|サイト|サーチ|商品)?|Sponsored (link|result|product)s?)`;

/** Alone, or before the advertiser's name or address. 【PR】 before a sentence is a page's own. */
const LABEL = new RegExp(
  `^([[【(]${WORD}[\\]】)]$|${WORD}\\s*([·•]|[:・|-]\\s*([a-z\\d-]+\\.[a-z]|https?:|$)|$))`,
  "i",
);
/** Such as スポンサー提供の商品, "Ads related to …", 広告(8件) and …に関連した広告. */
const BLOCK_TITLE = new RegExp(
  `^((${SPONSORED}).{0,20}$|Ads? (related|for|by|from)\\b|(${ADVERT}) ?(\\(\\d.*\\)|商品|リンク)$)|(広告|\\bads)( ?\\(\\d.*\\))?:?$`,
  "i",
);
/** A block's title may repeat the query. */
const MAX_TITLE_LENGTH = 150;

const matches = (pattern: RegExp, text: string) =>
  text.trim().length <= MAX_TITLE_LENGTH && pattern.test(text.normalize("NFKC").trim());

export const isLabel = (text: string) => matches(LABEL, text);

/** Words that mark adverts where they head a block. Elsewhere they may be about advertising. */
export const isBlockTitle = (text: string) => matches(BLOCK_TITLE, text);
