// The inside of the embed dialog. A `data-for` lists the methods that show an element.
import { radios, words } from './dialog.js';

export const METHODS = /** @type {const} */ (['script', 'iframe', 'file', 'pen']);

const methods = radios(
  'method',
  'embed.method',
  METHODS,
  (name) => words(`embed.${name}`),
  'segments strong',
);
const shapes = radios('shape', 'embed.shape', ['16:9', '4:3', '1:1'], (it) => `<span>${it}</span>`);
const themes = radios('theme', 'embed.theme', ['', 'light', 'dark'], (name) =>
  words(`embed.${name || 'auto'}`),
);

export const MARKUP = `<div class="embed-methods">${methods}</div>
<div class="embed-columns">
  <div class="embed-look">
    <div class="embed-preview"><div class="sketch-box"></div></div>
    <div class="embed-options">
      <div data-for="script iframe">${shapes}</div>
      <div>${themes}</div>
    </div>
  </div>
  <div class="embed-output">
    <p class="embed-about" aria-live="polite"></p>
    <label class="embed-site" data-for="script iframe">
      ${words('embed.site')}
      <input type="text" name="site" inputmode="url" spellcheck="false" autocomplete="off" autocapitalize="off" aria-describedby="embed-warning">
    </label>
    <p id="embed-warning" class="share-warning" role="status"></p>
    <textarea class="share-code" readonly spellcheck="false" data-label="embed.code" data-for="script iframe pen"></textarea>
    <div class="share-finish">
      <button type="button" id="embed-copy" class="button primary" data-for="script iframe" data-icon="copy">${words('embed.copy')}</button>
      <button type="button" id="embed-download" class="button primary" data-for="file" data-icon="save">${words('embed.download')}</button>
      <form method="post" target="_blank" rel="noopener" data-for="pen">
        <input type="hidden" name="data">
        <button id="embed-pen" class="button primary" data-icon="away">${words('embed.openPen')}</button>
      </form>
      <p class="share-status" role="status"></p>
    </div>
  </div>
</div>`;
