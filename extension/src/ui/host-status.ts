// Asks the host how it and its store are.

import { relay } from "../shared/messages.ts";
import type { Trouble } from "../shared/page-state.ts";
import type { StoreStatus } from "../shared/protocol.ts";

export async function hostStatus(): Promise<{ version: string; store: StoreStatus } | Trouble> {
  const hello = await relay({ type: "hello" });
  if (hello.type === "trouble") return hello.trouble;
  const { version, doctor_command: doctorCommand, store, store_error: error } = hello;
  if (store) return { version, store };
  return {
    code: error?.code ?? "store_unavailable",
    detail: error?.message ?? "",
    doctorCommand,
  };
}
