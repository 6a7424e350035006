// A scratch home folder in which the real binary builds a store and installs itself.

import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { corpus } from "./corpus.ts";

const BINARY = resolve(
  process.env.MAYUTSUBA_BINARY ?? join(import.meta.dirname, "../../../target/debug/mayutsuba"),
);

export class Home {
  /** `store` is "small" for the tests' own corpus, "starter" for none, or a store's file. */
  static async create(browser, store) {
    const home = new Home(browser, await mkdtemp(join(tmpdir(), "眉唾 の 家")));
    await mkdir(home.profile);
    if (store === "small") await home.buildStore();
    else if (store !== "starter") await home.run("store", "build", ...store);
    const choice = browser === "firefox" ? ["--browser", browser] : ["--profile-dir", home.profile];
    await home.run("install", ...choice);
    return home;
  }

  constructor(browser, folder) {
    this.folder = folder;
    this.data = join(folder, "data");
    this.profile = join(folder, "profile");
    // Unless a test gives a mirror, a download is sent to a folder that does not exist.
    const MAYUTSUBA_MIRROR = join(folder, "no-mirror");
    this.env = { PATH: process.env.PATH, HOME: folder, LANG: "C.UTF-8", MAYUTSUBA_MIRROR };
    this.program = join(this.data, "bin/mayutsuba");
    // MAYUTSUBA_EXTENSION saves compiling the binary again after each change to the extension.
    this.extension = resolve(
      process.env.MAYUTSUBA_EXTENSION ?? join(this.data, "extension"),
      browser,
    );
    this.registration =
      browser === "firefox"
        ? join(folder, ".mozilla/native-messaging-hosts/mayutsuba.json")
        : join(this.profile, "NativeMessagingHosts/mayutsuba.json");
  }

  async run(...args) {
    const env = { ...this.env, MAYUTSUBA_HOME: this.data };
    const options = { env, cwd: this.folder, maxBuffer: 1 << 26 };
    return (await promisify(execFile)(BINARY, args, options)).stdout;
  }

  /** What a command prints when it is pasted into a new terminal, whatever its verdict. */
  async paste(command) {
    const run = promisify(execFile)("sh", ["-c", command], { env: this.env, cwd: "/" });
    return (await run.catch((failure) => failure)).stdout;
  }

  async buildStore() {
    const lines = corpus().map((text) => `${JSON.stringify({ text })}\n`);
    await writeFile(join(this.folder, "corpus.jsonl"), lines);
    await this.run("store", "build", "corpus.jsonl", "--no-starter");
  }

  /** What the command line reports for the same page. */
  async report(query, html) {
    await writeFile(join(this.folder, "page.html"), html);
    const json = await this.run("score", "--query", query, "page.html", "--json");
    await rm(join(this.folder, "page.html"));
    return JSON.parse(json);
  }

  /** Registers a shell script in the host's place, or nothing. Returns the way back. */
  async replaceHost(script) {
    const original = await readFile(this.registration, "utf8");
    const path = join(this.folder, "stand-in");
    await writeFile(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    if (script === null) await rm(this.registration);
    else await writeFile(this.registration, JSON.stringify({ ...JSON.parse(original), path }));
    return () => writeFile(this.registration, original);
  }

  /** The process ids of this home's running hosts. */
  async hosts() {
    const { stdout } = await promisify(execFile)("ps", ["-A", "-ww", "-o", "pid=,args="], {
      env: this.env,
    });
    const lines = stdout.split("\n").filter((line) => line.includes(this.program));
    return lines.map((line) => Number.parseInt(line, 10));
  }

  remove() {
    return rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
