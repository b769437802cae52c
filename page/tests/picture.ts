// Saves the manual's picture of a round on a phone. Usage: tsx tests/picture.ts PNG

import { fragmentFor, PHONE, Site } from "./driver";

const LIST = "@title Week 12\n@clues shown\ngiraffe | It has a long neck\n";

const site = await Site.open();
const child = await site.visit(site.address + fragmentFor(LIST), {
  ...PHONE,
  deviceScaleFactor: 1,
});
await child.taps("E", "T", "A", "O", "S", "F");
await child.page.screenshot({ path: process.argv[2] });
await site.close();
