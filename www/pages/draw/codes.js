// The commitment and the closing seal: one line under the stage, and a placard when asked for.
import { byId } from '../../ui/dom.js';
import { copy } from '../../ui/files.js';
import { mixedText, showHash } from './parts.js';
import { t } from './strings.js';

const COPIED_MS = 2000;

export class Codes {
  /** @type {import('./view.js').View | undefined} */
  #view;

  constructor() {
    byId('proof').addEventListener('click', () => this.toggle());
    // An audience's value proves something only if they saw the commitment first.
    byId('mix').addEventListener('focus', () => this.toggle(true));
    for (const [id, code] of Object.entries({ copy: 'commitment', 'copy-seal': 'seal' })) {
      byId(id).addEventListener('click', async () => {
        getSelection()?.selectAllChildren(byId(code));
        // Where the clipboard is out of reach, the code is left selected for copying by hand.
        if (!(await copy(byId(code).textContent))) return;
        byId(id).textContent = t('copied');
        setTimeout(() => byId(id).replaceChildren(t('copy')), COPIED_MS);
      });
    }
  }

  toggle(isOpen = Boolean(byId('codes').hidden)) {
    byId('codes').hidden = !isOpen;
    byId('calls').classList.toggle('makes-way', isOpen);
    byId('proof').setAttribute('aria-expanded', String(isOpen));
  }

  /** @param {import('./view.js').View} [view] the draw on the stage, or else the last that ended */
  render(view) {
    const before = this.#view;
    this.#view = view;
    // The seal is shown unasked, since it binds only if it is seen now.
    if (view?.commitment !== before?.commitment || view?.seal !== before?.seal)
      this.toggle(Boolean(view?.seal));
    byId('proof').hidden = !view;
    if (!view) return;
    const { commitment, seal, mix } = view;
    byId('proof-name').textContent = t(seal ? 'seal' : 'commitment');
    byId('proof-start').textContent = `${(seal || commitment).slice(0, 8)}…`;
    byId('seal-part').hidden = !seal;
    byId('codes-text').textContent = t(seal ? 'sealText' : 'commitmentText');
    showHash(byId('commitment'), commitment);
    showHash(byId('seal'), seal);
    byId('mixed').textContent = mixedText(mix);
  }
}
