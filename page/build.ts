// Puts the game, the script, the style and the licences in one file. pack/page.sh runs this.
// Usage: tsx build.ts WASM LICENCES PAGE

import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [wasm, licences, page] = process.argv.slice(2) as [string, string, string];

const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "mutable-globals",
  "reference-types",
  "multivalue",
];

function game(): string {
  const optimised = `${wasm}.optimised`;
  execFileSync("node_modules/.bin/wasm-opt", [
    wasm,
    ...FEATURES.map((feature) => `--enable-${feature}`),
    // Two crates bring wasm-bindgen, which is never called.
    "--remove-exports=__*",
    "--remove-unused-module-elements",
    "--asyncify",
    "--pass-arg=asyncify-imports@page.sleep",
    "-Os",
    "--strip-debug",
    "--strip-producers",
    `--output=${optimised}`,
  ]);
  return gzipSync(readFileSync(optimised), { level: 9 }).toString("base64");
}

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
  licences: readFileSync(licences, "utf8").replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  scripts: `<script id="game" type="text/plain">${game()}</script>\n<script>${script}</script>`,
};
const template = readFileSync("src/index.html", "utf8");
writeFileSync(
  page,
  template.replace(/{{(\w+)}}/g, (whole, name: string) => parts[name] ?? whole),
);
