// Where a page sends the browser without a redirect. Its markup is only searched as text.

/** A refresh that waits longer leaves time to read the page. */
const MAX_REFRESH_SECONDS = 10;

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
