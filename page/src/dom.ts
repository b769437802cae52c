/** The element of index.html that has this id. */
export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

export function part(id: string): HTMLElement {
  return element(id, HTMLElement);
}

export function context(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const found = canvas.getContext("2d", { alpha: false });
  if (!found) throw new Error("this browser can't draw");
  return found;
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Makes these the children of `parent`, and moves none that is in its place already. */
export function arrange(parent: HTMLElement, wanted: Element[]): void {
  [...parent.children].filter((it) => !wanted.includes(it)).forEach((it) => it.remove());
  wanted.forEach((child, place) => {
    const there = parent.children.item(place);
    if (there !== child) parent.insertBefore(child, there);
  });
}
