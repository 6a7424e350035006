// Tells an engine's redirect to its bot check from one to a result.

import { carriedAddress, pathOf } from "../shared/address.ts";
import { isEnginePage } from "./engines.ts";

const BOT_CHECK = /\b(sorry|challenge|blocked)\b|captcha/i;

/** Such a page is the engine's own, and is named so or offers to go back to the link afterwards. */
export function isRefusal(location: string, link: string): boolean {
  if (!isEnginePage(location, link)) return false;
  const wayBack = URL.parse(carriedAddress(location) ?? "");
  return BOT_CHECK.test(pathOf(location)) || wayBack?.pathname === new URL(link).pathname;
}
