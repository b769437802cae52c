// The report, to print. While it is there, the browser prints nothing else of the page.

import { part } from "./dom";
import type { PaperNode } from "./messages";

const holder = part("paper");
/** It keeps the report's style apart from the game's. */
const paper = holder.attachShadow({ mode: "open" });

export function print(style: string, body: PaperNode): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  paper.adoptedStyleSheets = [sheet];
  paper.replaceChildren(make(body));
  holder.hidden = false;
  // The dialogue holds up the script, so the game is let come to rest first.
  setTimeout(() => window.print());
}

function make(node: PaperNode): Node | string {
  if (typeof node === "string") return node;
  const element = document.createElement(node.tag);
  element.append(...node.children.map(make));
  return element;
}

// A phone may say "afterprint" before it has read the page, so the report stays until the next input.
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
