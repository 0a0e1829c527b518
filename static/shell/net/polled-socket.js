/** Acts as the room's WebSocket, by plain requests. As on a socket, a message that is lost closes it. */

import { Refusal, request } from "./api.js";

export class PolledSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((frame: { data: string }) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;
  /** Settles to the socket's key, once all that was sent has arrived. @type {Promise<string>} */
  #sent;

  /** @param {string} code */
  constructor(code) {
    this.#sent = request("POST", "/polling", { code }).then(({ key }) => key);
    this.#sent
      .then((key) => this.#poll(key))
      .catch((error) => {
        this.close();
        if (!(error instanceof Refusal)) throw error;
      });
  }

  /** @param {string} text */
  send(text) {
    this.#sent = this.#sent.then(async (key) => {
      await request("POST", "/polling/send", { key, message: JSON.parse(text) });
      return key;
    });
    this.#sent.catch(() => this.close());
  }

  close() {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.#sent.then((key) => request("POST", "/polling/close", { key })).catch(() => {});
    this.onclose?.();
  }

  /** @param {string} key */
  async #poll(key) {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.OPEN;
    this.onopen?.();
    while (this.readyState === WebSocket.OPEN) {
      const { messages, close_code } = await request("POST", "/polling/receive", { key });
      for (const message of messages) this.onmessage?.({ data: JSON.stringify(message) });
      if (close_code) this.close();
    }
  }
}
