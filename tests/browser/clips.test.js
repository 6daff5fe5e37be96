// Clips, recorded through the dialog and decoded again.
import assert from 'node:assert/strict';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { GifReader } from 'omggif';
import { encodeScene, preset, Simulation } from '../../dist/garapon.js';
import { inBothBrowsers, inBrowsers, inChromium, inLongRun } from '../support/browser.js';
import { GARAPON, openCode, resultIn } from '../support/code.js';
import { downloaded, seeText } from '../support/page.js';
import { openStill, pictureOf } from '../support/playground.js';
import { openPlayground, STALLING, seeItMove } from '../support/sharing.js';

const PATCH_COLOR = [0xd8, 0x34, 0x2c];
/**
 * A green mark that moves 4 units a step, and turns red after a second. Above it are a patch of
 * `PATCH_COLOR`, and a small blue dot that appears after half a second.
 */
const MARKED = `${GARAPON}
garapon.scene = { drum: null, width: 1600, height: 900, view: { background: '#000000' } };
let steps = 0;
garapon.addEventListener('step', () => steps++);
garapon.addEventListener('paint', ({ detail: { context } }) => {
  context.fillStyle = steps < 60 ? '#00ff00' : '#ff0000';
  context.fillRect(400 + 4 * steps, 400, 100, 100);
  context.fillStyle = 'rgb(${PATCH_COLOR})';
  context.fillRect(0, 0, 100, 100);
  context.fillStyle = '#0000ff';
  if (steps >= 30) context.fillRect(800, 100, 5, 5);
});`;

async function choose(page, values, seconds) {
  if (!(await page.$('#clip-dialog[open]'))) {
    // A phone has the button under More.
    if (await page.$('#more #record')) await page.click('#dock-more');
    await page.click('#record');
  }
  for (const value of values) await page.click(`#clip-dialog [value=${value}]`);
  await page.focus('#clip-seconds');
  if (seconds) await page.keyboard.press({ 2: 'Home', 15: 'End', 60: 'End' }[seconds]);
}

async function record(page, values, seconds, clickOptions) {
  await choose(page, values, seconds);
  const file = await downloaded(page, () => page.click('#clip-record', clickOptions));
  await seeText(page, '#clip-dialog .share-status', /^Saved garapon/);
  return file;
}

function decodeGif(bytes) {
  const gif = new GifReader(bytes);
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  const frames = Array.from({ length: gif.numFrames() }, (_, at) => {
    assert.equal(gif.frameInfo(at).delay, 5);
    gif.decodeAndBlitFrameRGBA(at, pixels);
    return pixels.slice();
  });
  assert.equal(gif.loopCount(), 0);
  return { size: [gif.width, gif.height], frames };
}

/**
 * Runs in a page, and gives it `openVideo(file)`. The result has the `video`, and `showFrame(index)`,
 * which waits until that frame can be drawn.
 *
 * On a busy machine, Chromium may fire `seeked` before it has the frame, and may never call a
 * `requestVideoFrameCallback`, so the frame's own time is polled. Firefox gives every frame the time
 * 0, but has the frame by `seeked`.
 */
function defineOpenVideo(engine) {
  const FPS = 30;
  window.openVideo = async (file) => {
    const video = Object.assign(document.createElement('video'), { muted: true });
    const event = (name) =>
      new Promise((fire) => video.addEventListener(name, fire, { once: true }));
    const shownIndex = () => {
      const frame = new VideoFrame(video);
      const seconds = frame.timestamp / 1e6;
      frame.close();
      return Math.round(seconds * FPS);
    };
    const showFrame = async (index) => {
      video.currentTime = (index + 0.5) / FPS;
      await event('seeked');
      const deadline = performance.now() + 10_000;
      while (engine === 'chromium' && shownIndex() !== index) {
        if (performance.now() > deadline) throw new Error(`Frame ${index} is never shown.`);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    };
    video.src = URL.createObjectURL(file);
    await event('loadeddata');
    return { video, showFrame };
  };
}

/** Checks the middle row of a frame of MARKED. */
function assertMarked(row, steps) {
  const lit = [...Array(row.length / 4).keys()].filter((x) => row[4 * x] + row[4 * x + 1] > 128);
  const scale = row.length / 4 / 1600;
  assert.ok(Math.abs(lit[0] - (400 + 4 * steps) * scale) < 1.5, `${lit[0]} at step ${steps}`);
  assert.ok(Math.abs(lit.length - 100 * scale) < 2.5, `${lit.length} wide at step ${steps}`);
  const [red, green] = row.slice(4 * lit[20]);
  assert.ok((steps < 60 ? green - red : red - green) > 200, `${red} ${green} at step ${steps}`);
}

inBrowsers('a sketch’s GIF has every third step, with what it paints', async ({ page }) => {
  await openCode(page, MARKED);
  await seeItMove(await resultIn(page));
  // The second click of a double click must not land on Cancel.
  const { name, bytes } = await record(page, ['beginning'], 2, { count: 2, delay: 60 });
  const { size, frames } = decodeGif(bytes);
  assert.deepEqual([name, size, frames.length], ['garapon.gif', [640, 360], 40]);
  for (const [at, frame] of frames.entries()) {
    assertMarked(frame.subarray(4 * 640 * 180, 4 * 640 * 181), 3 * at);
    const blueOfDot = frame[4 * (640 * 40 + 320) + 2];
    assert.ok(Math.abs(blueOfDot - (at < 10 ? 0 : 255)) < 8, `${blueOfDot} in frame ${at}`);
  }
  await page.keyboard.press('Escape');
  await seeItMove(await resultIn(page));
  const png = await downloaded(page, () => page.click('#save-png'));
  assert.equal(png.bytes.toString('latin1', 1, 4), 'PNG');
});

inBothBrowsers(
  'a sketch’s MP4 has every second step, in its own colours',
  async ({ page, engine }) => {
    await openCode(page, MARKED);
    const { name, bytes } = await record(page, ['mp4', 'beginning'], 2);
    const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
    const track = await input.getPrimaryVideoTrack();
    const { packetCount } = await track.computePacketStats();
    assert.deepEqual(
      [name, track.codec, packetCount, await track.computeDuration()],
      ['garapon.mp4', 'avc', 60, 2],
    );
    assert.equal(await input.getPrimaryAudioTrack(), null, 'the scene has no sound');

    const shown = [0, 1, 2, 29, 30, 45, 59];
    await page.evaluate(defineOpenVideo, engine);
    const { rows, patch } = await page.evaluate(
      async (base64, wanted) => {
        const file = await (await fetch(`data:video/mp4;base64,${base64}`)).blob();
        const { video, showFrame } = await openVideo(file);
        const context = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext('2d');
        const found = [];
        for (const at of wanted) {
          await showFrame(at);
          context.drawImage(video, 0, 0);
          found.push([...context.getImageData(0, 360, video.videoWidth, 1).data]);
        }
        return { rows: found, patch: [...context.getImageData(40, 40, 1, 1).data] };
      },
      bytes.toString('base64'),
      shown,
    );
    assert.equal(rows[0].length, 4 * 1280);
    for (const [at, row] of rows.entries()) assertMarked(row, 2 * shown[at]);
    const isTrue = PATCH_COLOR.every((value, channel) => Math.abs(value - patch[channel]) <= 4);
    assert.ok(isTrue, `the patch is ${patch}`);
  },
);

/** A white ball that falls on the floor of a hidden drum, and bounces twice within two seconds. */
const BOUNCING = {
  seed: 1,
  drum: { sides: 0, rpm: 0, pivot: 0, balls: 1, ballRadius: 40, wallRestitution: 0.6 },
  view: {
    sound: 'rattle',
    background: '#000000',
    ballColors: ['#ffffff'],
    hide: ['drum', 'stand'],
  },
};

/** Runs in a page. Returns when each sound of an MP4 begins, and how low the ball is around then. */
async function watchAndListen(base64) {
  const file = await (await fetch(`data:video/mp4;base64,${base64}`)).blob();
  const audio = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(
    await file.arrayBuffer(),
  );
  const onsets = [];
  let lastLoudTime = -1;
  for (const [index, sample] of audio.getChannelData(0).entries()) {
    if (Math.abs(sample) < 0.03) continue;
    const time = index / audio.sampleRate;
    if (time - lastLoudTime > 0.05) onsets.push(time);
    lastLoudTime = time;
  }

  const { video, showFrame } = await openVideo(file);
  const context = new OffscreenCanvas(1, video.videoHeight).getContext('2d');
  const depthsAround = [];
  for (const onset of onsets) {
    const depths = [];
    for (const offset of [-2, 0, 2]) {
      await showFrame(Math.round(30 * onset) + offset);
      context.drawImage(video, -video.videoWidth / 2, 0);
      depths.push(pixelsOf(context.canvas).findLastIndex((color) => (color & 0xff) > 100));
    }
    depthsAround.push(depths);
  }
  return { onsets, depthsAround, seconds: audio.duration };
}

inBrowsers('an MP4 has the sound of each bounce where it is seen', async ({ page, engine }) => {
  await openCode(
    page,
    `${GARAPON}garapon.scene = ${JSON.stringify(BOUNCING)};
(await garapon.whenReady()).place(0, 400, 400, 0, 0);`,
  );
  await choose(page, ['beginning', 'mp4']);
  const hasAac = await page.evaluate(async () => {
    const config = { codec: 'mp4a.40.2', numberOfChannels: 2, sampleRate: 48_000 };
    return (await AudioEncoder.isConfigSupported(config)).supported;
  });
  if (!hasAac) await seeText(page, '#clip-dialog .share-warning', /saves the sound as Opus/);
  await seeText(page, '#clip-dialog .share-status', /with sound/);
  const { bytes } = await record(page, [], 2);
  const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const { codec, numberOfChannels } = await input.getPrimaryAudioTrack();
  assert.deepEqual([codec, numberOfChannels], [hasAac ? 'aac' : 'opus', 2]);

  const simulation = new Simulation(BOUNCING);
  simulation.place(0, 400, 400, 0, 0);
  const hitTimes = [];
  for (let step = 1; step <= 118; step++) {
    simulation.step();
    if (simulation.hits().length > 0) hitTimes.push(step / 60);
  }
  await page.evaluate(defineOpenVideo, engine);
  const { onsets, depthsAround, seconds } = await page.evaluate(
    watchAndListen,
    bytes.toString('base64'),
  );
  assert.ok(Math.abs(seconds - 2) < 0.07, `${seconds} s`);
  assert.deepEqual([onsets.length, hitTimes.length], [2, 2]);
  for (const [index, [before, during, after]] of depthsAround.entries()) {
    assert.ok(Math.abs(onsets[index] - hitTimes[index]) < 1 / 30, `${onsets} for ${hitTimes}`);
    assert.ok(during > before && during > after, `the ball is at ${[before, during, after]}`);
  }
});

inBrowsers('a clip can be tall, and an MP4 can last a minute', async ({ page }) => {
  await openStill(page, { drum: { balls: 3 } });
  const seconds = () => page.$eval('#clip-seconds', (slider) => slider.valueAsNumber);
  await choose(page, ['mp4', 'tall'], 60);
  await page.waitForSelector('#clip-dialog canvas[width="1080"][height="1920"]');
  assert.equal(await seconds(), 60);
  await page.focus('#clip-record');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => document.querySelector('progress').value > 0);
  await page.keyboard.press('Enter');
  await seeText(page, '#clip-dialog .share-status', /Cancelled/);
  await choose(page, ['gif']);
  await page.waitForSelector('#clip-dialog canvas[width="360"][height="640"]');
  assert.equal(await seconds(), 15);
  await page.click('#clip-dialog [value=mp4]');
  assert.equal(await seconds(), 60);
});

inBrowsers(
  'an MP4 that the browser cannot encode is not offered for recording',
  async ({ page }) => {
    await page.evaluateOnNewDocument(() => {
      VideoEncoder.isConfigSupported = async () => ({ supported: false });
    });
    await openStill(page, { drum: { balls: 3 } });
    await choose(page, ['mp4']);
    await seeText(page, '#clip-dialog .share-warning', /cannot make an MP4/);
    assert.ok(await page.$('#clip-record:disabled'));
    await choose(page, ['gif']);
    await page.waitForSelector('#clip-record:enabled');
  },
);

inChromium('festival’s usual GIF is under 3 MB, and encoders come on demand', async ({ page }) => {
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => name.match(/(gif|mp4)\.js/)?.[1] ?? []),
    );
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    await openPlayground(page, `?lang=en#${encodeScene(preset('festival', { seed: 1 }))}`);
    await page.$eval('garapon-sim', ({ simulation }) => simulation.step(400));
    await choose(page, []);
    assert.deepEqual(await loaded(), []);
    const { bytes } = await record(page, []);
    assert.deepEqual(await loaded(), ['gif']);
    assert.ok(bytes.length < 3e6, `${bytes.length} bytes`);

    const { frames } = decodeGif(bytes);
    const base64 = await page.$eval('garapon-sim', ({ canvas }) =>
      new Uint8Array(pixelsOf(canvas).buffer).toBase64(),
    );
    const painted = Buffer.from(base64, 'base64');
    const off = frames.at(-1).reduce((sum, it, at) => sum + Math.abs(it - painted[at]), 0);
    assert.ok(frames.length === 60 && off / painted.length < 3, `${off / painted.length} off`);
  }
});

inLongRun(inChromium)('a slow device with another screen gets the same bytes', async ({ page }) => {
  const scene = { seed: 2, drum: { radius: 150 }, flock: { boids: 2500 }, view: { trails: true } };
  const clips = [];
  for (const [rate, width, deviceScaleFactor] of [
    [1, 1280, 1],
    [2, 390, 2],
  ]) {
    await page.setViewport({ width, height: 800, deviceScaleFactor });
    await openPlayground(page, `?lang=en#${encodeScene(scene)}`);
    await page.emulateCPUThrottling(rate);
    await seeItMove(page);
    clips.push((await record(page, ['square', 'beginning'], 2)).bytes);
  }
  assert.deepEqual(decodeGif(clips[0]).size, [480, 480]);
  assert.ok(clips[0].equals(clips[1]));
});

inBrowsers('Cancel saves nothing, and the scene goes on at its own size', async ({ page }) => {
  await openPlayground(page, '?lang=en');
  await seeItMove(page);
  const width = await page.$eval('garapon-sim', ({ canvas }) => canvas.width);
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = () => console.error('A file was saved');
  });
  for (const cancel of [() => page.click('#clip-cancel'), () => page.keyboard.press('Escape')]) {
    await choose(page, [], 15);
    // Record and Cancel share a place, so quick clicks on both would count as a double click.
    await page.focus('#clip-record');
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => document.querySelector('progress').value > 0);
    await cancel();
    await seeText(page, '#clip-dialog .share-status', /Cancelled/);
  }
  await page.waitForFunction(
    (it) => document.querySelector('garapon-sim').canvas.width === it,
    {},
    width,
  );
  await seeItMove(page);
});

inBrowsers('a picture and a clip leave out the marks of a tool', async ({ page }) => {
  const hiddenWall = {
    points: [
      [100, 100],
      [700, 100],
    ],
    thickness: 40,
    hidden: true,
  };
  // A small picture is quicker to paint and to compare.
  await page.setViewport({ width: 900, height: 560 });
  await openStill(page, {
    width: 800,
    height: 450,
    walls: [hiddenWall],
    flock: { boids: 0, goals: [{ type: 'seek', x: 400, y: 225 }] },
    view: { background: '#000000' },
  });
  const savePicture = async () => (await downloaded(page, () => page.click('#save-png'))).bytes;
  const plainScreen = await pictureOf(page);
  const plainPicture = await savePicture();
  for (const tool of ['wall', 'goal']) {
    await page.click(`button[data-tool=${tool}]`);
    assert.ok(plainPicture.equals(await savePicture()), `the picture, with the ${tool} tool`);
    assert.notEqual(await pictureOf(page), plainScreen, `the screen, with the ${tool} tool`);
  }
  // The dialog's preview is a frame of the clip, as the encoder is given it.
  await page.click('#record');
  const preview = await page.waitForSelector('#clip-dialog canvas[width="640"]');
  const colors = await preview.evaluate((canvas) => [...new Set(pixelsOf(canvas))]);
  assert.deepEqual(colors, [0xff000000]);
});

inBrowsers('without a video encoder it says so, and the GIF works', async ({ page }) => {
  await page.evaluateOnNewDocument('delete window.VideoEncoder');
  await openPlayground(
    page,
    `?lang=en#${encodeScene({ flock: { boids: 5 }, view: { background: 'transparent' } })}`,
  );
  await page.click('#record');
  await seeText(page, '#clip-dialog .share-warning', /no video encoder.*GIF/);
  assert.ok(await page.$('[value=mp4]:disabled'));
  const [frame] = decodeGif((await record(page, [], 2)).bytes).frames;
  assert.deepEqual([...frame.slice(0, 4)], [0xf7, 0xf1, 0xe5, 255], 'paper shows through');
});

inBrowsers('what cannot be recorded says why', async ({ page }) => {
  await openPlayground(page, `?lang=en#${STALLING}`);
  await choose(page, []);
  await page.click('#clip-record');
  await seeText(page, '#clip-dialog .share-warning', /would freeze/);
  await openCode(page, `${GARAPON}garapon.scene = { drum: { sides: 2 } };`, 'ja');
  // The console opens for the error, which moves the button.
  await seeText(page, '#console', /drum\.sides/);
  await page.click('#record');
  await seeText(page, '#clip-dialog .share-warning', /録画できません。.*drum\.sides/s);
});
