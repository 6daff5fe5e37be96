// The playground: one <garapon-sim>, and the controls that change its scene.
import { mountSharing } from '../../share/index.js';
import { Stage } from '../../share/stage.js';
import { byId, find } from '../../ui/dom.js';
import { guardAgainstDoubleClicks } from '../../ui/double-click.js';
import { drawIcons } from '../../ui/icons.js';
import { connectLanguage, translate } from '../../ui/language.js';
import { browserTab } from '../../ui/session.js';
import { mountSiteNav } from '../../ui/site-nav.js';
import { connectAddress } from './address.js';
import { Editor } from './editor.js';
import { buildGallery, stepAhead } from './gallery.js';
import { Inspector } from './inspector.js';
import { connectKeys } from './keys.js';
import { notify } from './notices.js';
import { connectPanel } from './panel.js';
import { arrangeForPhones } from './phone.js';
import { connectPicture } from './picture.js';
import { connectReadout } from './readout.js';
import { buildSettings } from './settings.js';
import { connectSinkPlot } from './sink-plot.js';
import { connectSpeaker } from './speaker.js';
import { t, wordStringsFor } from './strings.js';
import { useThreads } from './threads.js';
import { connectTimeline, recordEveryRun } from './timeline.js';
import { connectTools } from './tools.js';
import { connectTransport } from './transport.js';
import { connectUndo } from './undo.js';

const element = find(document, 'garapon-sim');

/**
 * Builds the controls that need the engine's description of a scene.
 * @param {Stage} stage
 */
function buildControls(stage) {
  const ownSimulation = element.simulation;
  recordEveryRun(element);
  const editor = new Editor(stage);
  // This watcher comes first, so that the others use the new wording.
  editor.watch((scene) => {
    if (wordStringsFor(scene)) translate(document.documentElement, t);
  });
  buildGallery(editor, stage);
  buildSettings(editor);
  const inspector = new Inspector(editor);
  connectTools(editor, inspector);
  connectReadout(editor, inspector);
  connectSinkPlot(editor);
  connectTimeline(editor);
  translate(document.documentElement, t);
  editor.refresh();
  mountSharing(stage, byId('share'));
  arrangeForPhones();

  // Undo starts from the scene that the address opens, so it is connected last.
  const tab = browserTab();
  connectAddress(tab, stage, editor);
  connectUndo(tab, editor);
  // A link plays from its start. Only the scene that the page chose by itself is stepped ahead.
  if (element.simulation === ownSimulation && ownSimulation?.revision === 0) {
    stepAhead(stage, element.preset);
  }
}

/** Without a simulation the styles hide the controls, and the element says what went wrong. */
function showState() {
  const { dataset } = document.body;
  if (element.error) dataset.state = 'failed';
  else dataset.state = element.simulation ? 'ready' : 'loading';
}

useThreads(element);
drawIcons(document);
guardAgainstDoubleClicks();
connectLanguage(t);
mountSiteNav('index');
connectPanel();
connectTransport(element);
connectSpeaker(element);
connectPicture(element);
connectKeys(element);

element.addEventListener('change', showState);
element.addEventListener('error', showState);
showState();
Stage.whenReady(element, notify, buildControls);
