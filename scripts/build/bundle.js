// The one way in which scripts and styles are bundled.
import { build } from 'esbuild';
import { ROOT } from '../shell.js';
import { noticesFor } from './notices.js';

/** The oldest browsers that the README names. */
export const TARGETS = ['chrome108', 'firefox113', 'safari16.4'];

/**
 * A bundle's text, headed by the licences of what is in it, since people copy it alone.
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} [options]
 */
export async function bundle(entry, options) {
  const { outputFiles = [], metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    write: false,
    bundle: true,
    minify: true,
    target: TARGETS,
    metafile: true,
    ...options,
  });
  return `/*!\n${noticesFor(Object.keys(metafile?.inputs ?? {}))}*/\n${outputFiles[0].text}`;
}
