import esbuild from 'esbuild';

// jsonc-parser's CommonJS build hides its requires from bundlers.
export const bundle = (options) =>
  esbuild.buildSync({ bundle: true, mainFields: ['module', 'main'], metafile: true, ...options });
