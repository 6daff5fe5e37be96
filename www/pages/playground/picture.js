// The buttons that save the picture as a file, record it as a clip, and show it full screen.
import { ClipDialog } from '../../share/clip/dialog.js';
import { Film } from '../../share/clip/film.js';
import { connectFullscreen } from '../../ui/controls.js';
import { byId, setPressed } from '../../ui/dom.js';
import { download } from '../../ui/files.js';
import { notify } from './notices.js';
import { t } from './strings.js';

/** @param {import('../../element/index.ts').GaraponSim} element */
export function connectPicture(element) {
  const film = new Film(element);
  byId('save-png').addEventListener('click', () =>
    film.photo().then(
      (png) => download('garapon.png', png, png.type),
      () => notify(() => t('png.failed'), 'problem'),
    ),
  );

  /** @type {ClipDialog | undefined} */
  let clipDialog;
  byId('record').addEventListener('click', () => {
    clipDialog ??= new ClipDialog(film);
    clipDialog.open();
  });

  const fullscreenButton = byId('fullscreen');
  connectFullscreen(fullscreenButton, byId('stage'), () =>
    notify(() => t('fullscreen.failed'), 'problem'),
  );
  document.addEventListener('fullscreenchange', () => {
    setPressed(fullscreenButton, !!document.fullscreenElement);
  });
}
