import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const COMMAND = join(ROOT, 'dist/nimgrade.js');
export const HOMEWORK = join(ROOT, 'problems/homework-1.yaml');

/** Runs the built command, as a user would. */
export function nimgrade(args, options = {}) {
  return spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
}

/** A folder that holds the given files until the test ends. Its path has a space on purpose. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'nimgrade test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    const isData = typeof content !== 'string' && !(content instanceof Uint8Array);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, isData ? JSON.stringify(content, null, 2) : content);
  }
  return folder;
}
