/**
 * Reads what people put in the box for a room's code: the code, a link of ours, or a whole message with
 * either in it.
 */

const LONGEST_READ = 2000;

/**
 * @param {string} typed
 * @param {string} alphabet Of codes.
 * @returns {{ room?: string, rest?: string, page?: string, recovery?: string, device?: string }}
 *   `rest` follows a room's code in its link, and `device` is the code that links a device.
 */
export function readPasted(typed, alphabet) {
  const text = typed.slice(0, LONGEST_READ).normalize("NFKC");
  // The server takes the end of a sentence off a path, a query and a key.
  const link = /\/r\/([a-z\d]+)(\/(?:tv|story|replay|fair))?\/?(\?\w[^\s#]*)?(#move=[\w-]+)?/i.exec(text);
  if (link) return { room: link[1], rest: link.slice(2).join("") };
  const device = /#link=([a-z\d]{4}-?[a-z\d]{4})/i.exec(text);
  if (device) return { device: device[1] };
  const page = /\/(?:\?game=\S+|rules\/[a-z\d]+|c\/[a-z\d]{16}(?:\/tv|#member=\w+)?)/i.exec(text);
  if (page) return { page: page[0] };

  const [apart, letter] = [String.raw`[^\p{L}\p{N}]`, `[${alphabet}]`];
  /** @param {number} length @param {string} between */
  const code = (length, between) =>
    new RegExp(`(?:^|${apart})(${letter}(?:${between}${letter}){${length - 1}})(?:$|${apart})`, "iu").exec(
      text,
    )?.[1];
  const recovery = code(20, String.raw`[\s\p{Pd}]*`);
  if (recovery) return { recovery };
  // Only by itself, since a message may well have such a word in it.
  if (new RegExp(String.raw`^\s*${letter}{4}[\s\p{Pd}]*${letter}{4}\s*$`, "iu").test(text))
    return { device: text };
  const room = code(6, "") ?? code(6, String.raw`[\s\p{Pd}]*`) ?? text;
  return { room: room.replace(/[^\p{L}\p{N}]/gu, ""), rest: "" };
}
