// Generates src/generated/ and schemas/, then bundles the command and the library into dist/.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundle } from './bundler.js';
import { generateAll } from './generate.js';

const read = (path) => readFileSync(path, 'utf8');

// The package has no dependencies to install, so it runs from a tarball or a zip with no network.
function bundlePackage() {
  const forNode = (entry, name, options) =>
    bundle({
      entryPoints: [entry],
      outfile: `dist/${name}.js`,
      platform: 'node',
      target: 'node20.19',
      format: 'esm',
      ...options,
    }).metafile;
  const importRequire = "import { createRequire as requireFrom } from 'node:module';";
  return [
    forNode('src/index.ts', 'index', {
      banner: { js: `${importRequire} const require = requireFrom(import.meta.url);` },
    }),
    forNode('src/cli/launch.ts', 'nimgrade'),
    // A plain function, since Node 20 can save the bytecode of a script but not of a module.
    forNode('src/cli/main.ts', 'command', {
      format: 'iife',
      globalName: 'command',
      banner: { js: "(function (require, metaUrl) { 'use strict';" },
      footer: { js: 'return command; })' },
      define: { 'import.meta.url': 'metaUrl' },
      alias: { 'string-width': './scripts/string-width.cjs' },
      minifyWhitespace: true,
      lineLimit: 200,
    }),
  ];
}

/** esbuild leaves other characters in patterns, and one of them makes the whole file slow to load. */
function escapeToAscii(path) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, read(path).replace(/[\x80-\uffff]/g, escape));
}

function writeLicences(metafiles) {
  const folders = metafiles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(read(join(folder, 'package.json')));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? read(join(folder, file)) : ''}`;
  });
  writeFileSync('dist/THIRD-PARTY-LICENCES.txt', notices.join('\n\n-----\n\n'));
}

function writeDeclarations() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const flags = '--noEmit false --noCheck --declaration --emitDeclarationOnly --rootDir src';
  execFileSync(process.execPath, [tsc, ...flags.split(' '), '--outDir', 'dist/types'], {
    stdio: 'inherit',
  });
}

for (const folder of ['dist', 'src/generated']) rmSync(folder, { recursive: true, force: true });
const pages = await generateAll();
writeLicences([...pages, ...bundlePackage()]);
escapeToAscii('dist/command.js');
execFileSync(process.execPath, ['scripts/warm-up.js']);
if (!process.argv.includes('--no-types')) writeDeclarations();
