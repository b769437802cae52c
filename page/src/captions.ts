// On a phone the picture is too small to read, so its words are repeated in large letters.

import { arrange, part } from "./dom";
import type { Caption } from "./messages";

/** A longer phrase takes two rows, and not smaller letters. */
const MOST_LETTERS_IN_A_ROW = 18;
const SIZES = [1, 0.9, 0.8, 0.7];

const holder = part("captions");
/** By their place and JSON. */
let rows = new Map<string, HTMLElement>();

export function show(captions: Caption[]): void {
  const former = rows;
  rows = new Map();
  captions.forEach((caption, place) => {
    const name = JSON.stringify([place, caption]);
    rows.set(name, former.get(name) ?? make(caption));
  });
  if (rows.size === former.size && [...rows.keys()].every((name) => former.has(name))) return;
  arrange(holder, [...rows.values()]);
  requestAnimationFrame(fit);
}

function make({ isWord, parts }: Caption): HTMLElement {
  const row = document.createElement("div");
  for (const [text, rgb] of parts) {
    const span = row.appendChild(document.createElement("span"));
    span.textContent = text;
    span.style.color = `rgb(${rgb.join()})`;
  }
  if (isWord) {
    row.className = "word";
    row.style.setProperty(
      "--letters",
      `${Math.min(row.textContent.length, MOST_LETTERS_IN_A_ROW)}`,
    );
  }
  return row;
}

/** A long clue gets smaller letters. If even those don't fit, the word stays in sight. */
function fit(): void {
  for (const size of SIZES) {
    holder.style.setProperty("--size", `${size}`);
    if (holder.scrollHeight <= holder.clientHeight) return;
  }
  holder.scrollTop = holder.scrollHeight;
}

new ResizeObserver(fit).observe(holder);
