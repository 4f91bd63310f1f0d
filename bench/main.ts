// npm run bench               runs every suite
// npm run bench -- NAME...    runs the named ones
import { readdirSync } from "node:fs";
import path from "node:path";
import type { Figure } from "./figure";

const folder = path.join(import.meta.dirname, "suites");
const suites = readdirSync(folder).map((file) => path.parse(file).name);
const names = process.argv.length > 2 ? process.argv.slice(2) : suites;

const unknown = names.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`No suite "${unknown}". Choose: ${suites.join(", ")}.`);
  process.exit(1);
}

for (const name of names) {
  const suite: { run: () => Promise<Figure[]> } = await import(`./suites/${name}`);
  console.log(`\n## ${name}\n\n| Measure | Result |\n|---|---|`);
  for (const { name, value, unit } of await suite.run()) {
    console.log(
      `| ${name} | ${value.toLocaleString("en-US", { maximumSignificantDigits: 3 })} ${unit} |`,
    );
  }
}
