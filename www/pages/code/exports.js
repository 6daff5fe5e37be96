// Taking the sketch out of the page: as a link, an embed, a picture or a clip.
import scripts from '#built/frame';
import { ClipDialog } from '../../share/clip/dialog.js';
import { EmbedDialog } from '../../share/embed-dialog.js';
import { shareLink } from '../../share/share-link.js';
import { editorLink, encodeSketch } from '../../share/sketch/link.js';
import { parted } from '../../share/sketch/rewrite.js';
import { Sandbox } from '../../share/sketch/sandbox.js';
import { explainSketch } from '../../share/strings.js';
import { byId } from '../../ui/dom.js';
import { download } from '../../ui/files.js';

/**
 * @param {import('./editor.js').Editor} editor
 * @param {Sandbox} sandbox
 * @param {{ run: (options?: { isHeld?: boolean }) => void, catchUp: () => void }} result
 * @param {import('../../ui/notices.js').Notify} notify
 */
export function connectExports(editor, sandbox, result, notify) {
  /** What is taken is what was typed, even a moment ago. @type {(id: string, act: () => unknown) => void} */
  const onPress = (id, act) =>
    byId(id).addEventListener('click', () => {
      result.catchUp();
      act();
    });

  onPress('share-sketch', async () => {
    const link = editorLink(await encodeSketch(editor.text));
    shareLink(link, 'link.copiedSketch', (words) => notify(words, 'info'));
  });

  /** @type {Sandbox | undefined} */
  let preview;
  const embeds = new EmbedDialog({
    describe: async () => ({
      sketch: parted(editor.text),
      fragment: await encodeSketch(editor.text),
    }),
    fetchElement: async () => scripts.element,
    hold() {
      sandbox.stop();
      return () => {
        preview?.stop();
        result.run();
      };
    },
    preview(box, { theme }) {
      preview ??= new Sandbox(box, () => {});
      preview.run(editor.text, { theme });
    },
  });
  onPress('embed-sketch', () => embeds.open());

  onPress('save-png', () =>
    sandbox.call('photo').then(
      (png) => download('garapon.png', png, 'image/png'),
      (error) => notify(() => explainSketch(error), 'problem'),
    ),
  );

  const clips = new ClipDialog({
    frame: (size, elapsedMs) => sandbox.call('frame', size, elapsedMs),
    restart: () => result.run({ isHeld: true }),
    // A sketch that was stopped has nothing to go on with.
    end: () => sandbox.call('end').catch(() => {}),
  });
  onPress('record', () => clips.open());
}
