// Pages that a site serves in place of its article: bot checks, sign-in walls, script shells and
// the like. The markup is only searched as text, and every pattern takes linear time.

import type { Interstitial } from "../shared/results.ts";

/** In characters of text. A longer page may merely mention the wording, or have a login box. */
const SHORT_PAGE = 600;
/** A page that says it in its title may be this long, with its menus and its help. */
const SHORT_TITLED_PAGE = 2500;
/** A refresh that waits longer leaves time to read the page. */
const MAX_REFRESH_SECONDS = 10;

interface Signs {
  /** Of the title or the first heading. */
  title?: RegExp;
  text?: RegExp;
  markup?: RegExp;
}

const SIGNS: [Interstitial, Signs][] = [
  [
    "bot_check",
    {
      title:
        /just a moment|attention required|access denied|security check|robot check|captcha$|are you (a )?(human|robot)|お待ちください|(セキュリティ|アクセス|ブラウザー?|接続)[のを]?(確認|チェック|検証)(中|して.*)?$|アクセス[がをは]?(制限|拒否|ブロック)/im,
      text: /(ロボット|ボット|bot)で(は)?(ない|ありません)|人間である(こと|か)|(ブラウザー?|接続|アクセス).{0,12}(確認|検証|チェック)(しています|中)|(通常と(は)?異なる|不審な|異常な|自動(化された|的な))(トラフィック|アクセス)|you are (a )?human|not a robot|checking your browser|unusual traffic/i,
      markup:
        /g-recaptcha|h-captcha|cf-turnstile|cf-chl|challenge-form|captcha-delivery|px-captcha/i,
    },
  ],
  [
    "sign_in",
    {
      title:
        /^(会員)?(ログイン|サインイン|(log|sign) ?in)(が必要|して|画面|ページ|\s*([|｜:：–-]|$))/im,
      text: /(読む|見る|閲覧|ご覧).{0,12}には.{0,20}(ログイン|会員登録|購読)|(ログイン|サインイン)(が必要です|してください)|(記事|ページ|コンテンツ|続き)は.{0,6}会員(限定|専用|のみ)|(log|sign) ?in to (continue|read|view)/i,
      markup: /\btype=["']?password/i,
    },
  ],
  [
    "error",
    {
      title:
        /^(404|50\d)\b|not found|ページ[がは].{0,4}(見つかりません|存在しません)|メンテナンス中/im,
      text: /お探しの(ページ|記事)[がは].{0,30}(見つかりません|削除|存在しません)|(ただいま|現在).{0,8}メンテナンス/,
    },
  ],
  [
    "needs_scripts",
    {
      text: /javascript.{0,20}(有効|無効|必要|オン)|(enable|requires?) javascript/i,
      markup: /\bid=["']?(root|app|__next|__nuxt)\b[^<>]{0,200}>\s*(<\/|loading|読み込み中)/i,
    },
  ],
];

const COMMENT = /<!--.*?(-->|$)/gs;
const NEVER_SHOWN = /<(script|style|noscript|template|svg)\b.*?(<\/\1\s*>|$)/gis;
const MARGIN = /<(header|footer|nav|aside|dialog)[\s>].*?(<\/\1\s*>|$)/gis;
const FORM = /<form\b.*?(<\/form\s*>|$)/gis;
const TITLE = /<(?:title|h1)\b[^<>]*>([^<]{0,200})/gi;
const TAG = /<[^<>]*>/g;

export function interstitialIn(html: string): Interstitial | undefined {
  const shown = html.replace(COMMENT, "").replace(NEVER_SHOWN, "");
  if (metaRefreshIn(shown)) return "forwards";
  // A form for comments has a CAPTCHA or asks to sign in, beside a real article.
  const markup = shown
    .replace(MARGIN, "")
    .replace(FORM, (form) => (/<textarea/i.test(form) ? "" : form));
  const text = markup.replace(TAG, "").replace(/\s+/g, " ");
  if (text.length > SHORT_TITLED_PAGE) return undefined;
  const title = Array.from(shown.matchAll(TITLE), ([, words]) => words?.trim()).join("\n");
  const shows = (signs: Signs) =>
    signs.title?.test(title) ||
    (text.length <= SHORT_PAGE && (signs.text?.test(text) || signs.markup?.test(markup)));
  return SIGNS.find(([, signs]) => shows(signs))?.[0];
}

/** The address in a `Refresh` header, or in the `meta` tag that stands for one. */
export function refreshTarget(refresh: string): string | undefined {
  const [, seconds, url] =
    /^\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(refresh) ?? [];
  return Number(seconds) <= MAX_REFRESH_SECONDS ? url?.trim() : undefined;
}

function metaRefreshIn(html: string): string | undefined {
  const tag = html.match(/<meta\b[^<>]*>/gi)?.find((meta) => /equiv=["']?refresh/i.test(meta));
  const content = /content=(?:"([^"]*)|'([^']*)|([^\s>]*))/i.exec(tag ?? "")?.slice(1);
  return refreshTarget(content?.join("").replaceAll("&amp;", "&").replaceAll("&#39;", "'") ?? "");
}

/** Where an engine's redirect page sends the browser, by a refresh or by a line of script. */
export function forwardingAddressIn(html: string): string | undefined {
  const scripted =
    /(?:location(?:\.href ?=|\.replace\(|\.assign\(| ?=)|var u ?=) ?["'](http[^"']+)/;
  const unescaped = (_: string, hex: string) => String.fromCharCode(Number.parseInt(hex, 16));
  return (
    metaRefreshIn(html) ??
    scripted
      .exec(html)?.[1]
      ?.replace(/\\(?:x|u00)([\da-f]{2})/gi, unescaped)
      .replaceAll("\\/", "/")
  );
}
