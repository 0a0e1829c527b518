/** Supplies the few built-ins that we use and older browsers lack, as far as we use them. */

/** @param {object} owner @param {Record<string, (this: any[], ...values: any[]) => unknown>} members */
function supply(owner, members) {
  for (const [name, value] of Object.entries(members))
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

supply(Array.prototype, {
  at(index) {
    return this[index < 0 ? this.length + index : index];
  },
  findLastIndex(test) {
    return this.map((value, index) => Boolean(test(value, index))).lastIndexOf(true);
  },
  findLast(test) {
    return this[this.findLastIndex(test)];
  },
  toReversed() {
    return [...this].reverse();
  },
  toSorted(compare) {
    return [...this].sort(compare);
  },
});
supply(Object, { hasOwn: (object, key) => Object.keys(object).includes(key) });
supply(window, { reportError: (error) => console.error(error) });
// All that we copy came as JSON.
supply(window, { structuredClone: (value) => value && JSON.parse(JSON.stringify(value)) });

let takesSignal = false;
addEventListener("trial", () => {}, {
  once: true,
  get signal() {
    takesSignal = true;
    return undefined;
  },
});
if (!takesSignal) {
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    // A bare `addEventListener()` has no `this`.
    const target = this ?? window;
    const signal = typeof options === "object" ? options.signal : undefined;
    if (signal?.aborted) return;
    add.call(target, type, listener, options);
    if (signal) add.call(signal, "abort", () => target.removeEventListener(type, listener, options));
  };
}
