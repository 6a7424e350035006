// The native messaging port to one host process. It carries one request at a time.

import type { Answer } from "../shared/messages.ts";
import type { Trouble } from "../shared/page-state.ts";
import { PROTOCOL, type Reply, type Request } from "../shared/protocol.ts";

const HOST_NAME = "mayutsuba";
/** The very first request also builds the starter store, which takes a second or two. */
const TIMEOUT_MS = 15_000;
/** Chromium's two messages, then Firefox's. Firefox gives no message for a crash. */
const NOT_REGISTERED = /not found|forbidden|no such native application/i;

type CloseReason = Omit<Trouble, "doctorCommand">;

export class Connection {
  /** Why the port closed, once it has. */
  ended: CloseReason | null = null;
  private doctorCommand: string | null = null;
  private readonly port = chrome.runtime.connectNative(HOST_NAME);
  private waiting: ((reply: Reply | null) => void) | undefined;
  private lastId = 0;

  constructor() {
    // Without its id, the same report twice is the same value, and redraws no popup.
    this.port.onMessage.addListener(({ id: _, ...reply }) => this.waiting?.(reply as Reply));
    this.port.onDisconnect.addListener((port: chrome.runtime.Port & { error?: Error }) => {
      const detail = (port.error ?? chrome.runtime.lastError)?.message ?? "";
      this.close({ code: NOT_REGISTERED.test(detail) ? "missing" : "crashed", detail });
    });
  }

  async send<Sent extends Request>(request: Sent): Promise<Answer<Sent>> {
    if (this.lastId === 0 && request.type !== "hello") await this.send({ type: "hello" });
    const reply = this.ended ? null : await this.exchange(request);
    if (reply?.type === "hello") this.checkVersion(reply);
    const why = reply?.type === "error" ? { code: reply.code, detail: reply.message } : this.ended;
    if (!why) return reply as Answer<Sent>;
    return { type: "trouble", trouble: { ...why, doctorCommand: this.doctorCommand } };
  }

  close(why: CloseReason = { code: "crashed", detail: "" }): void {
    this.ended ??= why;
    this.port.disconnect();
    this.waiting?.(null);
  }

  private checkVersion(hello: Extract<Reply, { type: "hello" }>): void {
    const { protocol, version } = hello;
    this.doctorCommand = hello.doctor_command;
    if (protocol === PROTOCOL) return;
    const ours = `${chrome.runtime.getManifest().version} (protocol ${PROTOCOL})`;
    const detail = `extension ${ours}, program ${version} (protocol ${protocol})`;
    this.close({ code: "versions_differ", detail });
  }

  private exchange(request: Request): Promise<Reply | null> {
    const timer = setTimeout(() => this.close({ code: "silent", detail: "" }), TIMEOUT_MS);
    return new Promise<Reply | null>((resolve) => {
      this.waiting = resolve;
      try {
        this.port.postMessage({ id: ++this.lastId, ...request });
      } catch {
        // The port has just closed, and `onDisconnect` will give the reason.
      }
    }).finally(() => clearTimeout(timer));
  }
}
