// Taking the picture out of the page: to the whole screen, to a file, or to a clip.
import { ClipDialog } from '../../share/clip/dialog.js';
import { sceneToFilm } from '../../share/scene-sharing.js';
import { connectFullscreen } from '../../ui/controls.js';
import { byId, setPressed } from '../../ui/dom.js';
import { download } from '../../ui/files.js';
import { notify } from './notices.js';
import { t } from './strings.js';

/** @param {import('../../element/index.ts').GaraponSim} element */
export function connectPicture(element) {
  byId('save-png').addEventListener('click', () => {
    element.canvas.toBlob((png) => {
      if (png) download('garapon.png', png, png.type);
      else notify(() => t('png.failed'), 'problem');
    });
  });

  /** @type {ClipDialog | undefined} */
  let clips;
  byId('record').addEventListener('click', () => {
    clips ??= new ClipDialog(sceneToFilm(element));
    clips.open();
  });

  const fullscreen = byId('fullscreen');
  connectFullscreen(fullscreen, byId('stage'), () =>
    notify(() => t('fullscreen.failed'), 'problem'),
  );
  document.addEventListener('fullscreenchange', () => {
    setPressed(fullscreen, !!document.fullscreenElement);
  });
}
