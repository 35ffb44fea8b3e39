// Runs the built command on the example class, then saves the bytecode of all that it ran.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const out = mkdtempSync(join(tmpdir(), 'nimgrade-'));
const type = (...words) => process.argv.splice(2, Infinity, ...words);

type('check', 'problems/homework-1.yaml', 'submissions-example/dmitri-halloran.json');
const { command, script, cacheFile } = await import('../dist/nimgrade.js');
type('grade', 'problems/homework-1.yaml', 'submissions-example', '--out', out);
await command.main();

rmSync(out, { recursive: true });
writeFileSync(cacheFile, script.createCachedData());
// A faulty example is for the tests to report. It should not stop the build that they need.
process.exitCode = 0;
