// The VGA picture, and a mouse or a finger on it.
//
// The dots are first made whole numbers of pixels, and the browser then shrinks that a little. So
// strokes are even, as they would not be by the nearest pixel, and sharp, as they would not be blurred.

import { context, element, part } from "./dom";
import { post } from "./game";
import type { Area, Bytes, Input, View } from "./messages";

const WIDTH = 720;
const HEIGHT = 400;
const PIXELS_IN_A_ROW = 32;

const canvas = element("picture", HTMLCanvasElement);
const dots = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
const cursor = part("cursor");
const changed: Area[] = [];

export function paint(area: Area, bytes: Bytes): void {
  const colours = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
  context(dots).putImageData(new ImageData(colours, area.width), area.x, area.y);
  changed.push(area);
}

export function show(view: View): void {
  // Only now, since each painting after an enlarging would make the browser copy all the dots.
  changed.splice(0).forEach(enlarge);
  const text = part("text");
  if (text.textContent !== view.text) text.textContent = view.text;
  cursor.hidden = view.cursor === null;
  cursor.style.setProperty("--row", `${view.cursor?.[0]}`);
  cursor.style.setProperty("--column", `${view.cursor?.[1]}`);
}

function enlarge({ x, y, width, height }: Area): void {
  const screen = context(canvas);
  screen.imageSmoothingEnabled = false;
  screen.setTransform(canvas.width / WIDTH, 0, 0, canvas.height / HEIGHT, 0, 0);
  screen.drawImage(dots, x, y, width, height, x, y, width, height);
}

new ResizeObserver(() => {
  const whole = (pixels: number, dots: number): number =>
    dots * Math.max(1, Math.ceil((pixels * devicePixelRatio) / dots));
  const [width, height] = [whole(canvas.clientWidth, WIDTH), whole(canvas.clientHeight, HEIGHT)];
  if (width === canvas.width && height === canvas.height) return;
  Object.assign(canvas, { width, height });
  enlarge({ x: 0, y: 0, width: WIDTH, height: HEIGHT });
}).observe(canvas);

function position(event: PointerEvent): Input {
  const x = Math.floor((event.offsetX * WIDTH) / canvas.clientWidth);
  return { pointerAt: [x, Math.floor((event.offsetY * HEIGHT) / canvas.clientHeight)] };
}

canvas.addEventListener("pointermove", (event) => post(position(event)));
canvas.addEventListener("pointerdown", (event) => {
  if (event.button === 0) post(position(event), "pointerDown");
});
canvas.addEventListener("pointerup", (event) => post(position(event), "pointerUp"));
canvas.addEventListener("pointerleave", () => post("pointerGone"));

let partOfRow = 0;
canvas.addEventListener(
  "wheel",
  (event) => {
    partOfRow += event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? PIXELS_IN_A_ROW : 1);
    const rows = Math.trunc(partOfRow);
    partOfRow -= rows;
    if (rows !== 0) post({ scroll: rows });
  },
  { passive: true },
);
