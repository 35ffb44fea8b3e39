import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { describe } from 'vitest';

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

const executablePath =
  process.env.CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);

/** `describe` for tests that need another program. They are skipped without it, except in CI. */
export function describeWith(program, found = onPath(program)) {
  if (found) return describe;
  if (process.env.REQUIRE_ALL_TESTS) throw new Error(`${program} is required but is not on PATH.`);
  return (name, body) => {
    process.stderr.write(`Skipping "${name}": ${program} is not on PATH.\n`);
    describe.skip(name, body);
  };
}

export const describeInBrowser = (name, body) =>
  describeWith('chromium', executablePath)(name, body);

export const launchBrowser = () =>
  chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
