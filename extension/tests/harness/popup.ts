// The real toolbar popup. Drivers cannot see Firefox's, so it is reached from the first-run page.

import { until } from "./until.ts";

/** In pixels, in both browsers. */
const MAX_HEIGHT = 600;

export class Popup {
  static async open(control) {
    const popup = new Popup(control);
    await popup.close();
    // A popup closes when the focus moves, as it may still be doing after a change of tabs.
    await until(async () => {
      await control.evaluate(async () => {
        if (chrome.extension.getViews({ type: "popup" }).length === 0)
          await chrome.action.openPopup();
      });
      // Firefox gives it the focus once it stands under the button.
      return (await popup.evaluate((document) => document.hasFocus())) && popup.state();
    }, "the popup");
    return popup;
  }

  constructor(control) {
    this.control = control;
  }

  /** Calls `look(document, ...args)` with the popup's document. */
  evaluate(look, ...args) {
    const document = `chrome.extension.getViews({ type: "popup" })[0].document`;
    return this.control.evaluate(`(${look})(${document}, ...${JSON.stringify(args)})`);
  }

  /** None until the browser has fitted the popup to its content, which it does a little later. */
  state() {
    return this.evaluate((document, maxHeight) => {
      const { innerWidth, innerHeight } = document.defaultView;
      const { offsetWidth, offsetHeight } = document.body;
      const fits =
        innerWidth >= offsetWidth && innerHeight + 1 >= Math.min(offsetHeight, maxHeight);
      return fits ? document.querySelector("#outcome")?.dataset.state : undefined;
    }, MAX_HEIGHT);
  }

  texts(selector) {
    const read = (document, selector) =>
      [...document.querySelectorAll(selector)].map((element) => element.textContent);
    return this.evaluate(read, selector);
  }

  async text(selector = "#outcome") {
    return (await this.texts(selector)).join("\n");
  }

  topic() {
    return this.evaluate((document) => document.querySelector("#topic").value);
  }

  /** Focuses and presses the button that has this text. */
  press(label) {
    const press = (document, label) => {
      const button = [...document.querySelectorAll("button")].find((b) => b.textContent === label);
      button?.focus();
      button?.click();
      return button !== undefined;
    };
    return until(() => this.evaluate(press, label), `a button named ${label}`);
  }

  click(selector) {
    return this.evaluate(
      (document, selector) => document.querySelector(selector).click(),
      selector,
    );
  }

  isOpen() {
    return this.control.evaluate(() => chrome.extension.getViews({ type: "popup" }).length > 0);
  }

  ask(topic) {
    return this.evaluate((document, topic) => {
      document.querySelector("#topic").value = topic;
      document.querySelector("form button").click();
    }, topic);
  }

  close() {
    const close = () => chrome.extension.getViews({ type: "popup" }).map((view) => view.close());
    return until(async () => (await this.control.evaluate(close)).length === 0, "no popup");
  }
}
