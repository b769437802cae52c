// The report, to print. While it is there, the browser prints nothing else of the page.

import { part } from "./dom";

const holder = part("paper");
/** It keeps the report's style apart from the game's. */
const paper = holder.attachShadow({ mode: "open" });

/** The game has escaped all of its users' text in `body`. */
export function print(style: string, body: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  paper.adoptedStyleSheets = [sheet];
  paper.innerHTML = body;
  holder.hidden = false;
  // The dialogue holds up the script, so the game is let come to rest first.
  setTimeout(() => window.print());
}

// A phone says "afterprint" before it has read the page, so the report stays until the next input.
for (const input of ["keydown", "pointerdown"]) {
  addEventListener(
    input,
    () => {
      if (holder.hidden) return;
      holder.hidden = true;
      paper.replaceChildren();
    },
    true,
  );
}
