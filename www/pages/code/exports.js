// Taking the sketch out of the page: as a link, an embed, a picture or a clip.
import scripts from '#built/frame';
import { ClipDialog } from '../../share/clip/dialog.js';
import { EmbedDialog } from '../../share/embed-dialog.js';
import { shareLink } from '../../share/share-link.js';
import { editorLink, encodeSketch } from '../../share/sketch/link.js';
import { splitHtmlMarkers } from '../../share/sketch/rewrite.js';
import { Sandbox } from '../../share/sketch/sandbox.js';
import { explainSketch } from '../../share/strings.js';
import { byId } from '../../ui/dom.js';
import { download } from '../../ui/files.js';

/** @import { RunOptions } from '../../share/sketch/sandbox.js' */
/** @import { Editor } from './editor.js' */

/**
 * @typedef {object} Runner
 * @property {(options?: RunOptions) => void} run runs the editor's text from its start
 * @property {() => void} runIfScheduled runs an edit that is still waiting for a pause in typing
 */

/**
 * Builds the embed dialog. While it is open, its preview runs in place of the page's result.
 * @param {Editor} editor
 * @param {Sandbox} sandbox
 * @param {Runner} runner
 */
function buildEmbedDialog(editor, sandbox, runner) {
  /** @type {Sandbox | undefined} */
  let previewSandbox;
  return new EmbedDialog({
    describe: async () => ({
      sketch: splitHtmlMarkers(editor.text),
      fragment: await encodeSketch(editor.text),
    }),
    fetchElement: async () => scripts.element,
    pause() {
      sandbox.stop();
      return () => {
        previewSandbox?.stop();
        runner.run();
      };
    },
    preview(box, { theme }) {
      previewSandbox ??= new Sandbox(box, () => {});
      previewSandbox.run(editor.text, { theme });
    },
  });
}

/**
 * Builds the clip dialog, which records the frames of the sketch in the sandbox.
 * @param {Sandbox} sandbox
 * @param {Runner} runner
 */
function buildClipDialog(sandbox, runner) {
  return new ClipDialog({
    frame: (size, elapsedMs) => sandbox.call('frame', size, elapsedMs),
    restart: () => runner.run({ isFrozen: true }),
    // The call fails if the sketch was stopped, and then there is nothing to resume.
    end: () => sandbox.call('end').catch(() => {}),
  });
}

/**
 * @param {Editor} editor
 * @param {Sandbox} sandbox
 * @param {Runner} runner
 * @param {import('../../ui/notices.js').Notify} notify
 */
export function connectExports(editor, sandbox, runner, notify) {
  /**
   * Connects a button. What it exports includes an edit that was typed only a moment ago.
   * @param {string} id
   * @param {() => unknown} exportSketch
   */
  function onPress(id, exportSketch) {
    byId(id).addEventListener('click', () => {
      runner.runIfScheduled();
      exportSketch();
    });
  }

  onPress('share-sketch', async () => {
    const link = editorLink(await encodeSketch(editor.text));
    shareLink(link, 'link.copiedSketch', (words) => notify(words, 'info'));
  });

  const embedDialog = buildEmbedDialog(editor, sandbox, runner);
  onPress('embed-sketch', () => embedDialog.open());

  onPress('save-png', () =>
    sandbox.call('photo').then(
      (png) => download('garapon.png', png, 'image/png'),
      (error) => notify(() => explainSketch(error), 'problem'),
    ),
  );

  const clipDialog = buildClipDialog(sandbox, runner);
  onPress('record', () => clipDialog.open());
}
