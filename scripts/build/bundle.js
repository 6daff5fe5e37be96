// The one way in which scripts and styles are bundled.
import { build } from 'esbuild';
import { ROOT } from '../shell.js';
import { noticesFor } from './notices.js';
import { write } from './output.js';

/** @import { BuildOptions } from 'esbuild' */

/** The oldest browsers that the README names. */
const TARGETS = ['chrome108', 'firefox113', 'safari16.4'];

/**
 * A bundle's text, headed by the licences of what is in it, since people copy it alone. Pictures
 * that it refers to are written to dist/assets/.
 * @param {string} entry
 * @param {BuildOptions} [options]
 */
export async function bundle(entry, options) {
  const { outputFiles = [], metafile } = await build({
    ...{ absWorkingDir: ROOT, entryPoints: [entry], outdir: 'dist/assets', write: false },
    ...{ bundle: true, minify: true, target: TARGETS, metafile: true, loader: { '.webp': 'file' } },
    ...options,
  });
  let text = '';
  for (const file of outputFiles) {
    if (/\.(js|css)$/.test(file.path)) text = file.text;
    else write(file.path, file.contents);
  }
  return `/*!\n${noticesFor(Object.keys(metafile?.inputs ?? {}))}*/\n${text}`;
}
