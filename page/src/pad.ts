// A button for each key that the picture offers.

import { arrange, part } from "./dom";
import { post } from "./game";
import type { Button, View } from "./messages";

const GROUPS = ["lines", "choices", "letters", "bar"] as const;
const STATES = { plain: "", current: "chosen", hit: "in", miss: "not in" };
const DOUBLE_CLICK_MS = 250;

/** By id and label. A button lasts while it is offered, and so keeps the focus. */
let buttons = new Map<string, HTMLButtonElement>();
let lastClick: { button?: HTMLButtonElement; time: number } = { time: -Infinity };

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
}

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
