import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fragmentFor, Site, type Visitor } from "./driver";

const site = await Site.open();
after(() => site.close());

/** Any of these words is won by typing AB. */
const LINK = site.address + fragmentFor("@title Two\nab\nba\naab\nabb\nbab\naba\n");

async function wins(player: Visitor): Promise<void> {
  await player.types("ab");
  await player.sees("Go again?");
}

async function seesScore(player: Visitor, score: string): Promise<void> {
  await player.taps("More", "Scores");
  await player.sees(score, "#captions");
}

test("a practice goes on after a reload", async () => {
  const player = await site.visit(LINK);
  await wins(player);
  await player.page.reload();
  await player.sees("Word 2 of 6");
  await player.leaves();
});

test("two tabs lose no round, even if neither has seen the other's yet", async () => {
  const one = await site.visit(LINK);
  await wins(one);
  await one.types("y");
  const other = await one.inNewTab(LINK);
  await Promise.all([one, other].map((it) => it.types("a")));
  // The second tab goes on seeing the storage as it is now.
  await other.page.evaluate(`{
    const seen = { ...localStorage }, { keys } = Object;
    Storage.prototype.getItem = (key) => seen[key] ?? null;
    Object.keys = (it) => keys(it === localStorage ? seen : it);
  }`);
  for (const tab of [one, other]) {
    await tab.page.bringToFront();
    await wins(tab);
  }
  await seesScore(await one.inNewTab(site.address), "Two: won 3 of 3");
  await one.leaves();
});

const REFUSALS = {
  refused: `Object.defineProperty(window, "localStorage", { get() { throw new Error("no"); } })`,
  full: `for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
  }`,
};
for (const [state, prepare] of Object.entries(REFUSALS)) {
  test(`where storage is ${state}, it plays on and says so once`, async () => {
    const player = await site.visit(LINK, undefined, prepare);
    await wins(player);
    await player.sees("This browser is full, or keeps nothing.");
    await player.types("y");
    await wins(player);
    assert.doesNotMatch(await player.text(), /This browser/);
    await player.taps("No", "Go on");
    await seesScore(player, "won 2 of 2");
    await player.leaves();
  });
}

test("after a trap the page says so, and has all that was played", async () => {
  const player = await site.visit(LINK);
  await wins(player);
  // A reply that is no JSON makes the game panic.
  await player.page.evaluate(`{
    const { stringify } = JSON;
    JSON.stringify = () => ((JSON.stringify = stringify), "?");
  }`);
  await player.types("y");
  await player.sees("the game broke down and has started again");
  await seesScore(player, "Two: won 1 of 1");
  assert.equal(player.faults.splice(0).length, 1);
  await player.leaves();
});

test("a child's saved results reach the teacher's report", async () => {
  const child = await site.visit(LINK);
  await wins(child);
  await child.taps(
    "No",
    "Go on",
    "More",
    "Save or open results",
    "Save my results, for my teacher",
  );
  await child.types("Zoë\ny");
  const results = await child.downloaded();
  await child.leaves();

  const teacher = await site.visit();
  await teacher.taps("More", "Save or open results");
  await teacher.chooses("Open saved files", results.path);
  await teacher.sees("Added 1 round.");
  await teacher.taps("More", "Scores", "Report");
  await teacher.sees("Zoë               1         0");
  await teacher.leaves();
});

async function hasTheSample(player: Visitor): Promise<void> {
  await player.taps("Zoë");
  await player.sees("5. Week 1");
  await player.taps("More", "Scores", "Report");
  await player.sees("café     1 of 1  kafe");
  await player.leaves();
}

test("what the first release kept in a browser opens", async () => {
  const sample = readFileSync("../tests/cases/browser-storage-version-1.json", "utf8");
  const prepare = `for (const [key, value] of ${sample}) localStorage.setItem(key, value)`;
  await hasTheSample(await site.visit(site.address, undefined, prepare));
});

test("everything that the first release saved opens in another browser", async () => {
  const player = await site.visit();
  await player.gives("drop", "x.zip", readFileSync("../tests/cases/everything-version-1.zip"));
  await player.sees("Added 1 round and 1 list.");
  await player.page.reload();
  await hasTheSample(player);
});
