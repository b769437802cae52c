// A copy of this page, with a list inside. main.ts imports this first, before anything is shown.

import { fromCharacters, toCharacters } from "./bytes";
import { part } from "./dom";
import type { Bytes } from "./messages";

/** The page as it came, which holds no name or score. */
const original = document.documentElement.cloneNode(true) as HTMLElement;

export function listInside(): Bytes {
  return fromCharacters(atob(part("list").textContent));
}

/** In base64, nothing that a list holds can be taken for HTML. */
export function withList(list: Bytes): string {
  original.querySelector("#list")?.replaceChildren(btoa(toCharacters(list)));
  return `<!doctype html>\n${original.outerHTML}\n`;
}
