// The data folder, in localStorage. Every later release must read this format.
//
// A key is like `hangperson:PLAYERS/Ann.csv`. Its value is the time of saving in microseconds, a line
// feed, and a character for each byte. An appended piece has the file's key, a line feed, the time,
// a line feed and a random word.
//
// Tabs see each other's writes late, so one that rewrote a history could undo another's round.
// Instead each tab appends to a piece of its own, and a file is its pieces in order.

import { fromCharacters, toCharacters } from "./bytes";
import type { Bytes } from "./messages";

const PREFIX = "hangperson:";

const ownPieces = new Set<string>();
let lastTime = 0;
let hasFailed = false;
/** The keys of each file's pieces. It is kept only while the game is awake. */
let index: Map<string, string[]> | undefined;

export function paths(): string[] {
  return [...files().keys()];
}

export function stamp(path: string): [modified: number, length: number] | undefined {
  const all = pieces(path);
  if (all.length === 0) return undefined;
  const length = all.reduce((sum, piece) => sum + piece.characters.length, 0);
  return [Math.max(...all.map((piece) => piece.modified)), length];
}

export function read(path: string): Bytes {
  const characters = pieces(path).map((piece) => piece.characters);
  return fromCharacters(characters.join(""));
}

export function write(path: string, bytes: Bytes, modified: number | null): boolean {
  const former = keysOf(path).filter((key) => key !== PREFIX + path);
  const isKept = set(PREFIX + path, toCharacters(bytes), modified ?? now());
  if (isKept) former.forEach((key) => localStorage.removeItem(key));
  return isKept;
}

export function append(path: string, bytes: Bytes): boolean {
  const last = keysOf(path).at(-1);
  if (last && ownPieces.has(last)) {
    return set(last, piece(last).characters + toCharacters(bytes), now());
  }
  // It comes after the others even if the clock has been put back.
  const number = Math.max(now(), Number(last?.split("\n")[1] ?? 0) + 1);
  const key = `${PREFIX}${path}\n${number}\n${Math.random().toString(36).slice(2, 8)}`;
  ownPieces.add(key);
  return set(key, toCharacters(bytes), now());
}

export function remove(path: string): void {
  keysOf(path).forEach((key) => localStorage.removeItem(key));
  index = undefined;
}

export function canWrite(): boolean {
  files();
  return !hasFailed;
}

function files(): Map<string, string[]> {
  if (index) return index;
  index = new Map();
  queueMicrotask(() => (index = undefined));
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of keys.sort()) {
      const path = key.slice(PREFIX.length).replace(/\n.*/s, "");
      index.set(path, [...(index.get(path) ?? []), key]);
    }
  } catch {
    hasFailed = true;
  }
  return index;
}

function keysOf(path: string): string[] {
  return files().get(path) ?? [];
}

interface Piece {
  /** In microseconds since 1970. */
  modified: number;
  characters: string;
}

function pieces(path: string): Piece[] {
  return keysOf(path).map(piece);
}

function piece(key: string): Piece {
  const value = localStorage.getItem(key) ?? "";
  const time = /^\d{1,16}\n/.exec(value)?.[0] ?? "";
  return { modified: Number(time), characters: value.slice(time.length) };
}

function set(key: string, characters: string, modified: number): boolean {
  index = undefined;
  try {
    localStorage.setItem(key, `${modified}\n${characters}`);
    hasFailed = false;
  } catch {
    hasFailed = true;
  }
  return !hasFailed;
}

/** Never the same twice, so that of two lists one is the newer. */
function now(): number {
  lastTime = Math.max(Date.now() * 1000, lastTime + 1000);
  return lastTime;
}
