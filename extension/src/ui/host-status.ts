// Asks the host how it and a language's store are.

import { relay } from "../shared/messages.ts";
import type { Trouble } from "../shared/page-state.ts";
import type { Language, StoreStatus } from "../shared/protocol.ts";

export async function hostStatus(
  language: Language,
): Promise<{ version: string; store: StoreStatus } | Trouble> {
  const hello = await relay({ type: "hello", language });
  if (hello.type === "trouble") return hello.trouble;
  const { version, doctor_command: doctorCommand, store, store_error: error } = hello;
  if (store) return { version, store };
  return {
    code: error?.code ?? "store_unavailable",
    detail: error?.message ?? "",
    doctorCommand,
  };
}
