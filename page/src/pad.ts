// Beside the picture: a button for each key that it offers, and its words in large letters.

import { part } from "./dom";
import { post } from "./game";
import type { Button, Caption, View } from "./messages";

const GROUPS = ["lines", "choices", "letters", "bar"] as const;
const STATES = { plain: "", current: "chosen", hit: "in", miss: "not in" };
/** A longer phrase takes two rows, and not smaller letters. */
const MOST_LETTERS_IN_A_ROW = 18;
const DOUBLE_CLICK_MS = 250;

/** By id and label. A button lasts while it is offered, and so keeps the focus. */
let buttons = new Map<string, HTMLButtonElement>();
let lastClick: { button?: HTMLButtonElement; time: number } = { time: -Infinity };
let shownCaptions = "";

export function show(view: View): void {
  const former = buttons;
  buttons = new Map();
  for (const group of GROUPS) {
    const wanted = view.buttons
      .filter((button) => button.group === group)
      .map((button) => {
        const name = `${button.id} ${button.label}`;
        const made = former.get(name) ?? make(button);
        buttons.set(name, made);
        return mark(made, button);
      });
    arrange(part(group), wanted);
  }
  const captions = JSON.stringify(view.captions);
  if (captions === shownCaptions) return;
  shownCaptions = captions;
  part("captions").replaceChildren(...view.captions.map(caption));
  requestAnimationFrame(fitCaptions);
}

/** A long clue gets smaller letters. If even those don't fit, the word stays in sight. */
function fitCaptions(): void {
  const captions = part("captions");
  for (const size of [1, 0.9, 0.8, 0.7]) {
    captions.style.setProperty("--size", `${size}`);
    if (captions.scrollHeight <= captions.clientHeight) return;
  }
  captions.scrollTop = captions.scrollHeight;
}

new ResizeObserver(fitCaptions).observe(part("captions"));

export function isOffered(id: string): boolean {
  return [...buttons.values()].some((button) => button.value === id);
}

function make({ id, label, key }: Button): HTMLButtonElement {
  const button = document.createElement("button");
  Object.assign(button, { value: id, textContent: label });
  button.setAttribute("aria-label", label);
  if (key) button.dataset.key = key;
  button.addEventListener("click", (event) => {
    // The second half of a double click must not land on what the first half has brought up.
    const isSecondHalf = event.detail > 1 && event.timeStamp - lastClick.time < DOUBLE_CLICK_MS;
    if (isSecondHalf && !lastClick.button?.isConnected) return;
    lastClick = { button, time: event.timeStamp };
    post({ button: id });
  });
  return button;
}

function mark(button: HTMLButtonElement, { state, label }: Button): HTMLButtonElement {
  const classes = [...label].length > 1 ? `${state} wide` : state;
  if (button.className === classes) return button;
  button.className = classes;
  button.setAttribute("aria-description", STATES[state]);
  if (state === "current") queueMicrotask(() => button.scrollIntoView({ block: "nearest" }));
  return button;
}

/** Moves none that is in its place already. */
function arrange(parent: HTMLElement, wanted: Element[]): void {
  [...parent.children].filter((it) => !wanted.includes(it)).forEach((it) => it.remove());
  wanted.forEach((child, place) => {
    const there = parent.children.item(place);
    if (there !== child) parent.insertBefore(child, there);
  });
}

function caption({ isWord, parts }: Caption): HTMLElement {
  const row = document.createElement("div");
  for (const [text, rgb] of parts) {
    const span = row.appendChild(document.createElement("span"));
    span.textContent = text;
    span.style.color = `rgb(${rgb.join()})`;
  }
  if (isWord) {
    row.className = "word";
    const letters = Math.min(row.textContent.length, MOST_LETTERS_IN_A_ROW);
    row.style.setProperty("--letters", `${letters}`);
  }
  return row;
}

// A click leaves the focus where it is, or the next Enter or Space would press that button again.
part("pad").addEventListener("mousedown", (event) => {
  if (event.target instanceof HTMLButtonElement) event.preventDefault();
});

const fullScreen = part("full-screen");
// An iPhone has none.
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => {
  const root = document.documentElement;
  void (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
});
document.addEventListener("fullscreenchange", () => {
  fullScreen.textContent = document.fullscreenElement ? "Window" : "Full screen";
});
