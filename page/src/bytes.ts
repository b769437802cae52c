// Bytes as a string with a character for each, which is what localStorage, atob and btoa take.

import type { Bytes } from "./messages";

export function fromCharacters(characters: string): Bytes {
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** What build.ts has packed into an element. */
export function unpack(holder: HTMLElement, type: string): Response {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  void writer.write(fromCharacters(atob(holder.textContent))).then(() => writer.close());
  return new Response(readable, { headers: { "Content-Type": type } });
}

export function toCharacters(bytes: Bytes): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}
