/** Names the oldest browsers that Karavan runs in. Smart TVs set the first, and iPhones the second. */
export const FLOOR = { chrome: "87", safari: "15.4", firefox: "115" };

/** Names the first that read the style sheets as they are written. The rest get them from `older/`. */
export const AS_WRITTEN = { chrome: "112", safari: "16.5", firefox: "121" };
