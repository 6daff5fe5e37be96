// The markup of the embed dialog. An element with `data-for` shows only for the listed methods.
import { radioGroup, translatedSpan } from './dialog.js';

export const METHODS = /** @type {const} */ (['script', 'iframe', 'file', 'pen']);

const methods = radioGroup({
  name: 'method',
  label: 'embed.method',
  values: METHODS,
  markupFor: (method) => translatedSpan(`embed.${method}`),
  classes: 'segments strong',
});
const shapes = radioGroup({
  name: 'shape',
  label: 'embed.shape',
  values: ['16:9', '4:3', '1:1', '3:4'],
  markupFor: (aspectRatio) => `<span>${aspectRatio}</span>`,
});
const themes = radioGroup({
  name: 'theme',
  label: 'embed.theme',
  values: ['', 'light', 'dark'],
  markupFor: (theme) => translatedSpan(`embed.${theme || 'auto'}`),
});

export const MARKUP = `<div class="embed-methods">${methods}</div>
<div class="embed-columns">
  <div class="embed-look">
    <div class="embed-preview"><div class="sketch-box"></div></div>
    <div class="segments embed-what" role="radiogroup" data-label="share.what" hidden></div>
    <div class="embed-options">
      <div data-for="script iframe">${shapes}</div>
      <div>${themes}</div>
    </div>
  </div>
  <div class="embed-output">
    <p class="embed-about" aria-live="polite"></p>
    <label class="embed-site" data-for="script iframe">
      ${translatedSpan('embed.site')}
      <input type="text" name="site" inputmode="url" spellcheck="false" autocomplete="off" autocapitalize="off" aria-describedby="embed-warning">
    </label>
    <p id="embed-warning" class="share-warning" role="status"></p>
    <textarea class="share-code" readonly spellcheck="false" data-label="embed.code" data-for="script iframe pen"></textarea>
    <div class="share-finish">
      <button type="button" id="embed-copy" class="button primary" data-for="script iframe" data-icon="copy">${translatedSpan('embed.copy')}</button>
      <button type="button" id="embed-download" class="button primary" data-for="file" data-icon="save">${translatedSpan('embed.download')}</button>
      <form method="post" target="_blank" rel="noopener" data-for="pen">
        <input type="hidden" name="data">
        <button id="embed-pen" class="button primary" data-icon="away">${translatedSpan('embed.openPen')}</button>
      </form>
      <p class="share-status" role="status"></p>
    </div>
  </div>
</div>`;
