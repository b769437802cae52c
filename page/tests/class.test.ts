import assert from "node:assert/strict";
import { after, test } from "node:test";
import { CHROMEBOOK, fragmentFor, PHONE, Site } from "./driver";

const site = await Site.open();
after(() => site.close());

/** A device whose voices come late, as Chrome's do. What it says is kept in `window.said`. */
const VOICES = `
  let voices = [];
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const speech = { getVoices: () => voices, cancel() {}, speak: (it) => said.push(it.voice.name + ": " + it.text) };
  Object.defineProperty(window, "speechSynthesis", { value: speech });
  window.install = (more) => { voices = more; speech.onvoiceschanged(); };`;

test("only a voice on the device, in the list's language, reads aloud", async () => {
  const list = "@language French\n@clues shown\nchat | Le chat dort";
  const child = await site.visit(site.address + fragmentFor(list), PHONE, VOICES);
  await child.sees("Le ____ dort");
  const others = [
    { name: "far away", lang: "fr-FR", localService: false, default: true },
    { name: "English", lang: "en-US", localService: true, default: true },
    { name: "Frisian", lang: "frr", localService: true, default: false },
  ];
  await child.page.evaluate(`install(${JSON.stringify(others)})`);
  await child.taps("C");
  assert.ok(!(await child.buttons()).includes("♪ Hear it"));

  const french = { name: "French", lang: "fr_FR", localService: true, default: false };
  others.push({ ...french, name: "Belgian", lang: "fr-BE" });
  await child.page.evaluate(`install(${JSON.stringify([...others, french])})`);
  await child.taps("♪ Hear it", "H", "A", "T", "♪ Hear it");
  assert.deepEqual(await child.page.evaluate("said"), ["French: Le … dort", "French: chat"]);
  await child.leaves();
});

test("a pasted register, a practice and a rename end in a report that prints as text", async () => {
  const catchPrinting = "window.print = () => (window.hasPrinted = true);";
  const teacher = await site.visit(site.address, CHROMEBOOK, catchPrinting);
  await teacher.taps("More", "The class", "Paste the register");
  await teacher.types("Zeo\n<img src=x>\n");
  await teacher.taps("Next", "Yes");
  await teacher.page.evaluate((link) => location.assign(link), fragmentFor("@title Pets\nox"));
  await teacher.sees("Who is playing?");
  await teacher.taps("Zeo", "O", "X", "Yes", "Go on", "Zeo", "More", "The class");
  await teacher.taps("Rename a player", "Zeo");
  await teacher.types("Zoë\n");
  await teacher.taps("Yes", "Back", "The teacher's report", "Pets", "Print");
  await teacher.page.waitForFunction("window.hasPrinted");
  const paper = await teacher.page.$eval("#paper", ({ shadowRoot }) => ({
    cells: [...shadowRoot!.querySelectorAll("td")].map((it) => it.textContent).slice(0, 2),
    last: shadowRoot!.querySelector("p:last-child")?.textContent,
    border: getComputedStyle(shadowRoot!.querySelector("table")!).borderCollapse,
  }));
  assert.deepEqual(paper, {
    cells: ["Zoë", "1 of 1"],
    last: "Not played yet: <img src=x>",
    border: "collapse",
  });
  await teacher.taps("Back");
  assert.equal(await teacher.page.$eval("#paper", (it) => it.shadowRoot?.textContent), "");
  await teacher.leaves();
});
