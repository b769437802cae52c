// What lies over the game: a list's link with its QR code, and the licences.

import { unpack } from "./bytes";
import { context, element, part } from "./dom";
import type { Link } from "./messages";

/** In squares. A scanner needs this much white around a code. */
const MARGIN = 4;

const canvas = element("code", HTMLCanvasElement);
const text = element("link-text", HTMLTextAreaElement);
const advice = part("link-advice");

export function showLink({ title, link, code }: Link): void {
  part("link-title").textContent = title;
  advice.textContent = code
    ? "Point a camera at the code, or copy the link into a message."
    : "Copy the link into a message.";
  text.value = link;
  canvas.hidden = !code;
  if (code) draw(code);
  element("link", HTMLDialogElement).showModal();
}

export async function showLicences(): Promise<void> {
  part("licences-text").textContent = await unpack(part("notices"), "text/plain").text();
  element("licences", HTMLDialogElement).showModal();
}

function draw(code: boolean[][]): void {
  canvas.width = canvas.height = code.length + 2 * MARGIN;
  const paper = context(canvas);
  paper.fillStyle = "#fff";
  paper.fillRect(0, 0, canvas.width, canvas.height);
  paper.fillStyle = "#000";
  code.forEach((row, y) =>
    row.forEach((isDark, x) => isDark && paper.fillRect(MARGIN + x, MARGIN + y, 1, 1)),
  );
}

part("copy-link").addEventListener("click", () => {
  text.select();
  // Unlike navigator.clipboard, this also works on a school's plain http server.
  advice.textContent = document.execCommand("copy")
    ? "Copied. Paste it into a message."
    : "This browser wouldn't copy it. It is selected, for you to copy.";
});

for (const button of document.querySelectorAll("dialog .close")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
