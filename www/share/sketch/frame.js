// Builds the iframe in which a sketch runs. It has no origin, and may make no network request.
import scripts from '#built/frame';
import { make } from '../../ui/dom.js';
import { currentLanguage } from '../../ui/language.js';
import { inlineScript, wholePage } from '../snippets.js';
import { t } from '../strings.js';
import { addGuardCalls } from './rewrite.js';

/**
 * What `inside/main.js` reads from the frame's document.
 * @typedef {object} Job
 * @property {string} code the sketch, with its calls of the guard
 * @property {string} guard the name by which it calls the guard
 * @property {boolean} isFrozen whether it stands still until a clip asks for its frames
 * @property {boolean} warnsOfMistakes
 * @property {boolean} isAudible whether the reader has already turned the sound on
 */

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  'font-src data: blob:',
  'media-src data: blob:',
].join('; ');
const HEAD = `
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="X-DNS-Prefetch-Control" content="off">`;

/**
 * Returns the job for a sketch. Throws an error with a `line` if the sketch has a syntax error or
 * an import.
 * @param {string} sketch
 * @param {import('./sandbox.js').RunOptions} options
 * @param {boolean} isAudible
 * @returns {Job}
 */
export function prepareJob(sketch, { isFrozen = false, warnsOfMistakes = false }, isAudible) {
  // The name is random, so that the sketch cannot shadow it.
  const guard = `_${crypto.getRandomValues(new Uint32Array(2)).join('_')}`;
  return { code: addGuardCalls(sketch, guard), guard, isFrozen, warnsOfMistakes, isAudible };
}

/**
 * @param {Job} job
 * @param {{ theme?: string, paused?: boolean }} options
 */
export function buildFrame(job, { theme = '', paused = false }) {
  const title = t('sketch.title');
  const look = { theme, paused, title, language: currentLanguage() };
  // Without a `<`, nothing in the JSON can end its script element.
  const json = JSON.stringify(job).replaceAll('<', '\\u003c');
  const jobScript = `<script type="application/json" id="job">${json}</script>`;
  const srcdoc = wholePage(look, scripts.element, jobScript + inlineScript(scripts.inside), HEAD);
  const frame = make('iframe', { title, sandbox: 'allow-scripts', srcdoc });
  // Without this, Chromium keeps each new frame silent until the reader presses inside it.
  if (job.isAudible) frame.allow = 'autoplay *';
  // A frame is opaque unless this is the colour scheme of the page inside it.
  frame.style.colorScheme = theme || 'light dark';
  return frame;
}
