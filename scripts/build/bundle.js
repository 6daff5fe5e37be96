// Bundles a script or a style sheet with esbuild. Every bundle in dist/ is made here.
import { build } from 'esbuild';
import { ROOT } from '../shell.js';
import { noticesFor } from './notices.js';

/** The oldest browsers that the README names. */
export const TARGETS = ['chrome108', 'firefox113', 'safari16.4'];

/**
 * Returns a bundle's text. It starts with the licences of the code inside it, because people copy a
 * bundle without the files around it.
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
  const inputs = Object.keys(metafile?.inputs ?? {});
  return `/*!\n${noticesFor(inputs)}*/\n${outputFiles[0].text}`;
}
