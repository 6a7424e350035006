// The options page, as the tests use it.

import { expect } from "vitest";

export async function addTo(options, list, text) {
  const submit = (form, text) => {
    form.querySelector("input").value = text;
    form.requestSubmit();
  };
  await expectText(options, `form[name=${list}]`).toBeTruthy();
  await options.$eval(`form[name=${list}]`, submit, text);
}

export const expectText = (page, selector) =>
  expect.poll(() => page.$eval(selector, (element) => element.textContent));
