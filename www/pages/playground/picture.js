// Taking the picture out of the page: to the whole screen, to a file, or to a clip.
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
  let clips;
  byId('record').addEventListener('click', () => {
    clips ??= new ClipDialog(film);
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
