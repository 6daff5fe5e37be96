// The camera keeps what was drawn in view, in a picture of any shape.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, { decodeScene, encodeScene, preset, presetNames } from '../../dist/garapon.js';
import { fitCamera } from '../../www/paint/camera.js';
import { Framer } from '../../www/paint/framer.js';

await init();

const SIZES = [
  { width: 640, height: 360 },
  { width: 480, height: 480 },
  { width: 700, height: 250 },
  { width: 360, height: 700 },
  { width: 1080, height: 1920 },
];
const WIDE = SIZES[0];
const IN_THE_SKY = [
  [300, 60],
  [1100, 160],
];

/** Returns a preset with every field filled in. */
const fullScene = (name, changes) => decodeScene(encodeScene(preset(name, changes)));

function cameraFor(scene, size, fit = 'drawing', framer = new Framer()) {
  return framer.cameraFor(scene, { ...size, fit, bare: false });
}

function cameraWithoutDrawing(scene, size, fit = '') {
  return fitCamera(scene, { ...size, fit, bare: false }, null);
}

function isInView(camera, size, [x, y]) {
  const pixelX = x * camera.scale + camera.x;
  const pixelY = y * camera.scale + camera.y;
  const overflow = Math.max(-pixelX, -pixelY, pixelX - size.width, pixelY - size.height);
  return overflow < 1e-9;
}

test('walls, obstacles and goals stay in view together with the drum', () => {
  const besideTheWorld = [
    [-600, 300],
    [-400, 500],
  ];
  const drawings = [
    ['festival', { walls: [{ points: IN_THE_SKY, thickness: 14 }] }, IN_THE_SKY],
    ['festival', { obstacles: [{ x: 80, y: 90, radius: 40 }] }, [[40, 50]]],
    [
      'festival',
      { flock: { goals: [{ type: 'path', points: IN_THE_SKY, radius: 20 }] } },
      IN_THE_SKY,
    ],
    ['festival', { flock: { goals: [{ type: 'seek', x: 1300, y: 40 }] } }, [[1300, 40]]],
    [
      'festival',
      { walls: [{ points: IN_THE_SKY, turns: true }] },
      [
        [700, -54],
        [-54, 700],
      ],
    ],
    ['octagon', { walls: [{ points: besideTheWorld }] }, besideTheWorld],
  ];
  for (const [name, changes, points] of drawings) {
    const scene = fullScene(name, changes);
    const { radius } = scene.drum;
    const cornersOfDrum = [
      [scene.width / 2 - radius, scene.height / 2 - radius],
      [scene.width / 2 + radius, scene.height / 2 + 1.5 * radius],
    ];
    for (const size of SIZES) {
      const camera = cameraFor(scene, size);
      for (const point of [...points, ...cornersOfDrum]) {
        assert.ok(isInView(camera, size, point), JSON.stringify({ changes, size, point }));
      }
    }
  }
});

test('the camera pans before it zooms out', () => {
  const scene = fullScene('festival', { obstacles: [{ x: 700, y: 320, radius: 10 }] });
  const before = cameraWithoutDrawing(scene, WIDE);
  const after = cameraFor(scene, WIDE);
  assert.deepEqual([after.scale, after.x], [before.scale, before.x]);
  assert.ok(after.y > before.y);
});

test('no preset whose bodies stay changes its look', () => {
  for (const name of presetNames().slice(0, presetNames().indexOf('garapon'))) {
    const scene = fullScene(name);
    for (const size of SIZES) {
      for (const fit of ['', 'drawing']) {
        assert.deepEqual(cameraFor(scene, size, fit), cameraWithoutDrawing(scene, size), name);
      }
    }
  }
});

test('the camera stays as it is for what is in view, invisible or endless', () => {
  const floor = [
    [-100_000, 1300],
    [100_000, 1300],
  ];
  const shortFloor = [
    [-50, 1300],
    [1450, 1350],
  ];
  for (const changes of [
    { obstacles: [{ x: 2, y: 400, radius: 60 }] },
    { walls: [{ points: IN_THE_SKY, hidden: true }] },
    { walls: [{ points: IN_THE_SKY }], view: { hide: ['obstacles'] } },
    { walls: [{ points: floor }] },
    { walls: [{ points: shortFloor }] },
    { flock: { goals: [{ type: 'flee', x: 700, y: 20 }] } },
  ]) {
    const scene = fullScene('festival', changes);
    const expected = cameraWithoutDrawing(scene, WIDE);
    assert.deepEqual(cameraFor(scene, WIDE), expected, JSON.stringify(changes));
  }
});

test('with any other fit, or none, a drawing does not move the camera', () => {
  const scene = fullScene('festival', { walls: [{ points: IN_THE_SKY }] });
  for (const fit of ['', 'cover', 'contain', 'world']) {
    assert.deepEqual(cameraFor(scene, WIDE, fit), cameraWithoutDrawing(scene, WIDE, fit), fit);
  }
});

test('an edit moves the camera only if it has to', () => {
  const framer = new Framer();
  const show = (walls, size = WIDE) =>
    cameraFor(fullScene('festival', { walls }), size, 'drawing', framer);
  const sky = { points: IN_THE_SKY };
  const camera = show([sky]);
  const toWorld = (x, y) => [(x - camera.x) / camera.scale, (y - camera.y) / camera.scale];
  const alongTheEdge = { points: [toWorld(0, 0), toWorld(0, WIDE.height)] };
  for (const walls of [[sky, alongTheEdge], [{ ...sky, turns: true }], [alongTheEdge]]) {
    assert.deepEqual(show(walls), camera, JSON.stringify(walls));
  }

  const outOfView = toWorld(300, -40);
  assert.ok(isInView(show([{ points: [outOfView, [700, 0]] }]), WIDE, outOfView));
  assert.deepEqual(show([]), cameraWithoutDrawing(fullScene('festival'), WIDE));
  show([sky]);
  const tall = SIZES[3];
  assert.deepEqual(show([sky], tall), cameraFor(fullScene('festival', { walls: [sky] }), tall));
});

const OPEN_DRUM = { radius: 100, gaps: [{ angle: 90, span: 20 }] };
const openScene = (changes) =>
  decodeScene(encodeScene({ width: 2000, height: 2000, drum: OPEN_DRUM, ...changes }));

test('an open scene shows its scenery with any fit, as far as it is within the world', () => {
  const box = { x: 1800, y: 50, width: 100, height: 60 };
  const cornersOfBox = [
    [1800, 50],
    [1900, 110],
  ];
  const floor = [
    [-100_000, 1900],
    [100_000, 1900],
  ];
  const cases = [
    [{ sinks: [box] }, cornersOfBox],
    [{ sources: [{ ...box, rate: 1 }] }, cornersOfBox],
    [{ sinks: [box], drum: null, flock: { edges: 'wrap' } }, cornersOfBox],
    [{ obstacles: [{ x: 300, y: 300, radius: 200 }] }, [[100, 100]]],
    [
      { walls: [{ points: floor, thickness: 40 }] },
      [
        [0, 1920],
        [2000, 1920],
      ],
    ],
    [
      { drum: { shell: false } },
      [
        [0, 0],
        [2000, 2000],
      ],
    ],
  ];
  for (const [changes, points] of cases) {
    const scene = openScene(changes);
    for (const size of SIZES) {
      for (const fit of ['', 'contain', 'drawing']) {
        const camera = cameraFor(scene, size, fit);
        const message = JSON.stringify({ changes, size, fit });
        assert.ok(
          points.every((point) => isInView(camera, size, point)),
          message,
        );
        assert.ok(camera.scale * 2200 > Math.min(size.width, size.height), message);
      }
    }
  }
});

test('scenery that is hidden or outside the world leaves an open drum large', () => {
  const pastACorner = [
    [-500, 200],
    [200, -500],
  ];
  for (const changes of [
    { walls: [{ points: pastACorner }] },
    { obstacles: [{ x: 2300, y: 1000, radius: 50 }] },
    { sinks: [{ x: 2100, y: 0, width: 50, height: 50 }] },
    { sinks: [{ x: 0, y: 0, width: 50, height: 50 }], view: { hide: ['sinks'] } },
  ]) {
    const expected = cameraFor(openScene({}), WIDE, '');
    assert.deepEqual(cameraFor(openScene(changes), WIDE, ''), expected, JSON.stringify(changes));
  }
});

test('the camera follows a sink that is dragged only when the drag ends', () => {
  const framer = new Framer();
  const show = (x, isPressed) => {
    const scene = openScene({ sinks: [{ x, y: 1000, width: 50, height: 50 }] });
    return framer.cameraFor(scene, { ...WIDE, fit: 'drawing', bare: false, isPressed });
  };
  const before = show(1100, false);
  assert.deepEqual(show(1900, true), before);
  assert.ok(isInView(show(1900, false), WIDE, [1950, 1050]));
});
