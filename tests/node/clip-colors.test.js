// The colours of clips, from frames that are painted here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GifReader } from 'omggif';
import { open } from '../../dist/assets/gif.js';
import { toI420 } from '../../www/share/clip/yuv.js';

const SIZE = { width: 96, height: 64 };

/** Returns a frame whose colours `colorAt(x, y)` gives. */
function paintFrame(colorAt, { width, height } = SIZE) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    data.set([...colorAt(pixel % width, Math.floor(pixel / width)), 255], 4 * pixel);
  }
  return { data, width, height };
}

/** Encodes frames as a GIF, and returns how far each decoded frame's worst channel is off. */
async function worstErrorsInGif(frames) {
  const encoder = await open({ ...SIZE, fps: 20 });
  for (const picture of frames) await encoder.add({ picture });
  const gif = new GifReader(await encoder.finish());
  const decoded = new Uint8Array(frames[0].data.length);
  return frames.map(({ data }, index) => {
    gif.decodeAndBlitFrameRGBA(index, decoded);
    return data.reduce((worst, value, at) => Math.max(worst, Math.abs(value - decoded[at])), 0);
  });
}

/** A sky with more shades of blue than a palette holds. */
const sky = (x, y) => [x, 60 + 2 * y, 255 - y];

test('a small dot that appears in a GIF has its colour from its first frame', async () => {
  for (const radius of [0.5, 3]) {
    const withDot = (x, y) => (Math.hypot(x - 40, y - 30) <= radius ? [255, 0, 0] : sky(x, y));
    const errors = await worstErrorsInGif([sky, sky, withDot, withDot].map((it) => paintFrame(it)));
    assert.ok(Math.max(...errors) < 16, `${errors} at radius ${radius}`);
  }
});

test('a dot may take more colours than a palette has room for', async () => {
  const levels = [0, 85, 170, 255];
  const colors = levels.flatMap((red) =>
    levels.flatMap((green) => levels.map((blue) => [red, green, blue])),
  );
  const frames = colors.map((color) =>
    paintFrame((x, y) => (x < 2 && y < 2 ? color : [40, 40, 40])),
  );
  assert.equal(Math.max(...(await worstErrorsInGif(frames))), 0);
});

test('a GIF follows a background that fades slowly', async () => {
  const frames = Array.from({ length: 20 }, (_, gray) => paintFrame(() => [gray, gray, gray]));
  const errors = await worstErrorsInGif(frames);
  assert.ok(Math.max(...errors) <= 3, String(errors));
});

test('a video has the BT.709 values of the standard colour bars', () => {
  const bars = [
    { rgb: [255, 255, 255], yuv: [235, 128, 128] },
    { rgb: [255, 0, 0], yuv: [63, 102, 240] },
    { rgb: [0, 255, 0], yuv: [173, 42, 26] },
    { rgb: [0, 0, 255], yuv: [32, 240, 118] },
    { rgb: [0, 0, 0], yuv: [16, 128, 128] },
  ];
  const frame = paintFrame((x) => bars[x >> 1].rgb, { width: 2 * bars.length, height: 2 });
  const lumaRow = bars.flatMap(({ yuv }) => [yuv[0], yuv[0]]);
  const chromaPlanes = [1, 2].flatMap((plane) => bars.map(({ yuv }) => yuv[plane]));
  assert.deepEqual([...toI420(frame)], [...lumaRow, ...lumaRow, ...chromaPlanes]);
});
