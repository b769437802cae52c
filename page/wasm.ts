// Makes rustc's WebAssembly able to wait, and small. If you make a function wait outside the
// modules that are named here, add its module.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "mutable-globals",
  "reference-types",
  "multivalue",
];

/**
 * Only a function whose name has one of these can be on the stack while the game waits. A generic
 * one has the names of its types in its own. Asyncify would otherwise make the code half as large again.
 */
const MAY_WAIT = [
  ...["start", "game", "screen", "talk", "subs"].map((module) => `*hangperson::${module}::*`),
  "*hangperson::basic::machine::*",
  "*hangperson::basic::line_*",
  "*hangperson_page::*",
  "*begin_short_backtrace*",
  "main",
];

export function optimised(path: string): Buffer {
  const output = `${path}.optimised`;
  execFileSync("node_modules/.bin/wasm-opt", [
    path,
    ...FEATURES.map((feature) => `--enable-${feature}`),
    // Two crates bring wasm-bindgen, which is never called.
    "--remove-exports=__*",
    "--remove-unused-module-elements",
    "--asyncify",
    "--pass-arg=asyncify-imports@page.sleep",
    `--pass-arg=asyncify-onlylist@${MAY_WAIT.join()}`,
    "-Os",
    `--output=${output}`,
  ]);
  return withoutCustomSections(readFileSync(output));
}

/** wasm-opt keeps wasm-bindgen's, which has 200 KB. They come last. */
function withoutCustomSections(wasm: Buffer): Buffer {
  let at = "\0asm".length + 4;
  // Each section has an id, which is 0 for a custom one, and its length in groups of seven bits.
  while (wasm[at]) {
    let length = 0;
    for (let shift = 0; shift === 0 || wasm.readUInt8(at) & 0x80; shift += 7) {
      length |= (wasm.readUInt8(++at) & 0x7f) << shift;
    }
    at += 1 + length;
  }
  return wasm.subarray(0, at);
}
