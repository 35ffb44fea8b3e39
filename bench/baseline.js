// What grading can't avoid: read and parse each answers file, and write files of the given sizes.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [answers, sizesFile, out] = process.argv.slice(2);
for (const name of readdirSync(answers)) JSON.parse(readFileSync(join(answers, name), 'utf8'));

const sizes = JSON.parse(readFileSync(sizesFile, 'utf8'));
const bytes = Buffer.alloc(
  sizes.reduce((x, y) => Math.max(x, y)),
  'x',
);
mkdirSync(out);
sizes.forEach((size, i) => writeFileSync(join(out, `${i}.html`), bytes.subarray(0, size)));
