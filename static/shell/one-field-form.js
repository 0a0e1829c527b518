/** A form that asks for one thing, most often a name, and shows the server's refusal beside it. */

/** @import { Json } from "./types.js" */
import { messageOf } from "./api.js";
import { button, textField } from "./controls.js";
import { h } from "./dom.js";
import { redraw } from "./screen.js";

export class OneFieldForm {
  error = "";
  underWay = false;

  /** @param {string} label @param {string} typed @param {Json} [props] */
  constructor(label, typed, props = { autocomplete: "nickname" }) {
    this.label = label;
    this.typed = typed;
    this.props = props;
  }

  /** @param {string} verb @param {(typed: string) => Promise<void>} submit */
  draw(verb, submit) {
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
      button(verb, { kind: "primary" }),
      h("p.error", { role: "alert" }, this.error),
    );
  }
}
