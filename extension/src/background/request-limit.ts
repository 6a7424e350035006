// Limits the requests of all tabs together: four at a time, and one for each site.

const MAX_REQUESTS = 4;

/** By site. */
const running = new Map<string, Promise<unknown>>();

export async function withRequestLimit<Result>(site: string, request: () => Promise<Result>) {
  while (running.size >= MAX_REQUESTS || running.has(site)) await Promise.race(running.values());
  const result = request();
  running.set(
    site,
    Promise.allSettled([result]).then(() => running.delete(site)),
  );
  return result;
}
