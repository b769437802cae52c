// Puts the game, the script, the style and the licences in one file. pack/page.sh runs this.
// Usage: tsx build.ts WASM LICENCES PAGE

import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { optimised } from "./wasm";

const [wasm, licences, page] = process.argv.slice(2) as [string, string, string];

function bundle(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    loader: { ".woff2": "dataurl" },
    target: ["chrome111", "firefox121", "safari16.4"],
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/** Zopfli makes the same gzip that browsers unpack, but a twentieth smaller. */
async function packed(id: string, bytes: Uint8Array): Promise<string> {
  const base64 = Buffer.from(await gzipAsync(bytes, { numiterations: 1 })).toString("base64");
  return `<script id="${id}" type="text/plain">${base64}</script>`;
}

function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const [script, style] = [bundle("src/main.ts"), bundle("src/style.css")];
const parts: Record<string, string> = {
  policy:
    `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(style)}; ` +
    "font-src data:; img-src data:; base-uri 'none'; form-action 'none'",
  icon: `data:image/svg+xml;base64,${readFileSync("src/icon.svg", "base64")}`,
  style: `<style>${style}</style>`,
  scripts: [
    await packed("notices", readFileSync(licences)),
    await packed("game", optimised(wasm)),
    `<script>${script}</script>`,
  ].join("\n"),
};
const template = readFileSync("src/index.html", "utf8");
writeFileSync(
  page,
  template.replace(/{{(\w+)}}/g, (whole, name: string) => parts[name] ?? whole),
);
