/** @import { Chapter, GameInfo } from "../shared/types.js" */

/** @param {GameInfo} _info @returns {Chapter[]} */
export function chapters(_info) {
  return [];
}
