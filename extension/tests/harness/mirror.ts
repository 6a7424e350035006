// A dump site on loopback, whose Japanese shard stops halfway until the test mends it.

import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { corpus } from "./corpus.ts";
import { OPENING } from "./english.ts";

const dumpOf = (texts: string[]) =>
  Buffer.from(
    texts.map((text) => `{"index":{}}\n${JSON.stringify({ namespace: 0, text })}\n`).join(""),
  );

const SHARD = "jawiki_content-20300108-00000.json";
const BYTES = dumpOf(corpus());
const ENGLISH_SHARD = "enwiki_content-20300108-00000.json";
const ENGLISH_BYTES = dumpOf(Array(100).fill(OPENING).flat());
const LISTING = ["_SUCCESS", SHARD, ENGLISH_SHARD].map((name) => `<a href="${name}"></a>`).join("");

export class Mirror {
  static readonly HALF = BYTES.length >> 1;
  /** The first byte that each download asked for. */
  starts: number[] = [];
  /** What happens at the half: the connection hangs, the file is gone, or all is well. */
  private mode: "hanging" | "gone" | "sound" = "hanging";
  private hanging = new Set<ServerResponse>();
  private server = createServer(async ({ url, method, headers }, response) => {
    if (url.endsWith(ENGLISH_SHARD))
      return response.writeHead(200, { "content-length": ENGLISH_BYTES.length }).end(ENGLISH_BYTES);
    if (!url.endsWith(SHARD)) return response.end(LISTING);
    if (this.mode === "gone") return response.writeHead(404).end();
    const start = Number(/\d+/.exec(headers.range ?? "0"));
    response.writeHead(start > 0 ? 206 : 200, {
      "content-length": BYTES.length - start,
      "content-range": `bytes ${start}-${BYTES.length - 1}/${BYTES.length}`,
    });
    if (method === "HEAD") return response.end();
    this.starts.push(start);
    if (start === 0) {
      // Slow enough for the time left to be estimated.
      response.write(BYTES.subarray(0, Mirror.HALF >> 1));
      await sleep(3000);
      response.write(BYTES.subarray(Mirror.HALF >> 1, Mirror.HALF));
    }
    if (this.mode === "sound") response.end(BYTES.subarray(Math.max(start, Mirror.HALF)));
    else this.hanging.add(response);
  });

  async start(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.server.address().port}/`;
  }

  /** Cuts every open download. */
  turn(mode: "hanging" | "gone" | "sound") {
    this.mode = mode;
    for (const response of this.hanging) response.destroy();
    this.hanging.clear();
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
