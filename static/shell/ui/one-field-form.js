/** Provides a form that asks for one thing, most often a name, and shows the server's refusal beside it. */

import { h } from "../core/dom.js";
import { carry } from "../device/language-choice.js";
/** @import { Json } from "../types.js" */
import { messageOf } from "../net/api.js";
import { button, textField } from "./controls.js";
import { redraw } from "./redraw.js";

export class OneFieldForm {
  error = "";
  underWay = false;

  /** @param {string} label @param {string} typed @param {Json} [props] */
  constructor(label, typed, props = { autocomplete: "nickname" }) {
    this.label = label;
    this.typed = typed;
    this.props = props;
  }

  /** Keeps what is typed through a change of language. @param {string} name */
  carriedAs(name) {
    this.typed = carry(name, () => this.typed) ?? this.typed;
    return this;
  }

  /** @param {string} verb @param {(typed: string) => Promise<void>} submit @param {string} [symbol] */
  draw(verb, submit, symbol) {
    /** @param {SubmitEvent} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      if (this.underWay) return;
      Object.assign(this, { underWay: true, error: "" });
      this.error = await submit(this.typed).then(() => "", messageOf);
      this.underWay = false;
      redraw();
    };
    return h(
      "form.joining",
      { onsubmit },
      textField(this.label, this, "typed", { enterkeyhint: "go", ...this.props }),
      button(verb, { kind: "primary", icon: symbol }),
      h("p.error", { role: "alert" }, this.error),
    );
  }
}
