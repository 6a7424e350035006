// When a request may start. The limits are for all tabs together.

const MAX_REQUESTS = 4;
/** A request that has taken this long holds up no other. */
const SLOW_MS = 1500;
/** An engine takes a burst of requests for a bot, and may then refuse the reader's searches too. */
const ENGINE_PAUSE_MS = 300;

const running = new Set<{ site: string; isSlow: boolean }>();
const waiting: (() => void)[] = [];
let enginesTurn: Promise<unknown> = Promise.resolve();

function wakeWaiting(): void {
  for (const wake of waiting.splice(0)) wake();
}

function mayStart(site: string): boolean {
  const onSite = [...running].filter((request) => request.site === site);
  return (
    [...running].filter(({ isSlow }) => !isSlow).length < MAX_REQUESTS &&
    // A dead site's results would otherwise time out one after another.
    (onSite.length === 0 || onSite.some(({ isSlow }) => isSlow))
  );
}

/** Four at a time, and one for each site. */
export async function withRequestLimit<Result>(site: string, request: () => Promise<Result>) {
  while (!mayStart(site)) await new Promise<void>((wake) => waiting.push(wake));
  const place = { site, isSlow: false };
  running.add(place);
  const slow = setTimeout(() => {
    place.isSlow = true;
    wakeWaiting();
  }, SLOW_MS);
  try {
    return await request();
  } finally {
    clearTimeout(slow);
    running.delete(place);
    wakeWaiting();
  }
}

/** One at a time, with a pause after each. It gives nothing if it was called off while it waited. */
export function withEnginePace<Result>(calledOff: AbortSignal, request: () => Promise<Result>) {
  const result = enginesTurn.then(() => (calledOff.aborted ? undefined : request()));
  const pause = () => new Promise((resolve) => setTimeout(resolve, ENGINE_PAUSE_MS));
  enginesTurn = result.then((made) => made && pause(), pause);
  return result;
}
