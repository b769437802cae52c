// Reads what the first web page kept in localStorage. A saved copy of that page may still add to it.
//
// A key is like `hangperson:PLAYERS/Ann.csv`. Its value is the time of saving in microseconds, a line
// feed, and a character for each byte. An appended piece has the file's key, a line feed, the time,
// a line feed and a random word. A file is its pieces in order.

import { fromCharacters } from "./bytes";
import type { Change } from "./changes";

const PREFIX = "hangperson:";

export interface Found {
  changes: Change[];
  /** For when they are safe elsewhere. */
  remove: () => void;
}

/** In the order of their keys. */
export function valuesUnder(prefix: string): Map<string, string> {
  const values = new Map<string, string>();
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    for (const key of keys.sort()) values.set(key, localStorage.getItem(key) ?? "");
  } catch {
    // A browser that refuses it has nothing in it.
  }
  return values;
}

export function find(): Found {
  const values = valuesUnder(PREFIX);
  const files = new Map<string, { modified: number; characters: string }>();
  for (const [key, value] of values) {
    const path = key.slice(PREFIX.length).replace(/\n.*/s, "");
    const time = /^\d{1,16}\n/.exec(value)?.[0] ?? "";
    const { modified, characters } = files.get(path) ?? { modified: 0, characters: "" };
    files.set(path, {
      modified: Math.max(modified, Number(time)),
      characters: characters + value.slice(time.length),
    });
  }
  return {
    changes: Array.from(files, ([path, { modified, characters }]) => {
      return { kind: "adopt", path, modified, bytes: fromCharacters(characters) };
    }),
    remove: () => values.forEach((_, key) => localStorage.removeItem(key)),
  };
}
