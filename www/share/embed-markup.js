// The inside of the embed dialog. A `data-for` lists the methods that show an element.

export const METHODS = /** @type {const} */ (['script', 'iframe', 'file', 'pen']);

/**
 * @param {string} name
 * @param {[value: string, label: string][]} choices the first is chosen
 */
function radios(name, choices) {
  const inputs = choices.map(
    ([value, label], index) =>
      `<label><input type="radio" name="${name}" value="${value}"${index ? '' : ' checked'}>${label}</label>`,
  );
  return `<div class="segments embed-choices${name === 'method' ? ' strong' : ''}" role="radiogroup" data-label="embed.${name}">${inputs.join('')}</div>`;
}

/** @param {import('./strings.js').Phrase} phrase */
const words = (phrase) => `<span data-text="${phrase}"></span>`;

const methods = radios(
  'method',
  METHODS.map((name) => [name, words(`embed.${name}`)]),
);
const shapes = radios(
  'shape',
  ['16:9', '4:3', '1:1'].map((shape) => [shape, `<span>${shape}</span>`]),
);
const themes = radios('theme', [
  ['', words('embed.auto')],
  ['light', words('embed.light')],
  ['dark', words('embed.dark')],
]);

export const MARKUP = `<div class="embed-methods">${methods}</div>
<div class="embed-columns">
  <div class="embed-look">
    <div class="embed-preview"></div>
    <div class="embed-options">
      <div data-for="script iframe">${shapes}</div>
      <div data-for="script iframe file">${themes}</div>
    </div>
  </div>
  <div class="embed-output">
    <p class="embed-about" aria-live="polite"></p>
    <label class="embed-site" data-for="script iframe">
      ${words('embed.site')}
      <input type="text" name="site" inputmode="url" spellcheck="false" autocomplete="off" autocapitalize="off" aria-describedby="embed-warning">
    </label>
    <p id="embed-warning" class="embed-warning" role="status"></p>
    <textarea class="share-code" readonly spellcheck="false" data-label="embed.code" data-for="script iframe pen"></textarea>
    <div class="embed-finish">
      <button type="button" id="embed-copy" class="button primary" data-for="script iframe" data-icon="copy">${words('embed.copy')}</button>
      <button type="button" id="embed-download" class="button primary" data-for="file" data-icon="save">${words('embed.download')}</button>
      <form method="post" target="_blank" rel="noopener" data-for="pen">
        <input type="hidden" name="data">
        <button id="embed-pen" class="button primary" data-icon="away">${words('embed.openPen')}</button>
      </form>
      <p class="embed-status" role="status"></p>
    </div>
  </div>
</div>`;
