#!/usr/bin/env node
/**
 * Starts the bundled command from the bytecode that the build saved. Compiling it afresh would be
 * half the time of a `check`. Any other Node or machine has no such file, and just compiles.
 */
// An import would load all that each module has, such as the streams of node:fs.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { fileURLToPath } = process.getBuiltinModule('node:url');
const { Script } = process.getBuiltinModule('node:vm');

type Bundle = (require: NodeJS.Require, url: string) => { main(): Promise<void> };

const filename = fileURLToPath(new URL('command.js', import.meta.url));

// These are exported for scripts/warm-up.js, which writes the file.
export const cacheFile = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;

export const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});

export const command = (script.runInThisContext() as Bundle)(
  createRequire(filename),
  import.meta.url,
);

await command.main();
