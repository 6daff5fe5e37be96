// A self-contained pen: a short program to change, with the engine in its HTML pane.
import { BALL_COLORS } from '../paint/theme.js';
import { inlineScript } from './snippets.js';
import { t } from './strings.js';

/** @typedef {import('#bindings/core').FullScene} FullScene */
/** @typedef {{ html: string, css: string, js: string }} Panes */

/** CodePen's Prefill form: POST one field, `data`, that holds JSON. */
export const PREFILL_URL = 'https://codepen.io/pen/define';

/** The canvas's longer side, in pixels. */
const RESOLUTION = 1600;
const SKY = '#151a33';
/** Written out even at their defaults, because they are the first that people want to change. */
const INVITING = ['width', 'height', 'sides', 'rpm', 'balls', 'gravity', 'boids', 'cohesion'];

/**
 * The scene without the fields that make no difference, so that sizes follow a changed count.
 * @param {import('../element/index.ts').Engine} engine
 * @param {FullScene} full
 */
function essentials(engine, { view, ...full }) {
  /** @type {Record<string, any>} */
  const scene = JSON.parse(JSON.stringify(full));
  // With every size firm, none gives way.
  const filled = () => JSON.stringify(engine.fitScene(scene, full));
  const whole = filled();
  const isSame = () => {
    try {
      return filled() === whole;
    } catch {
      return false;
    }
  };
  for (const { path } of engine.describeFields()) {
    const [name, section] = path.split('.').reverse();
    const owner = section ? scene[section] : scene;
    if (!owner || INVITING.includes(name)) continue;
    const value = owner[name];
    owner[name] = undefined;
    if (!isSame()) owner[name] = value;
  }
  return scene;
}

/** A scene's values as they would be typed: one line for the world, and one for each part. */
function sceneSource(/** @type {Record<string, unknown>} */ { seed, width, height, ...parts }) {
  const line = (/** @type {object} */ members) =>
    JSON.stringify(members)
      .slice(1, -1)
      .replace(/"(\w+)":/g, '$1: ')
      .replace(/[,{]/g, '$& ')
      .replaceAll('}', ' }')
      .replaceAll('"', "'");
  const lines = Object.entries(parts).map(([name, part]) => line({ [name]: part }));
  return [line({ seed, width, height }), ...lines].filter(Boolean).join(',\n  ');
}

/**
 * Only the lines that this scene needs.
 * @param {import('../element/index.ts').Engine} engine
 * @param {FullScene} scene
 */
function program(engine, scene) {
  const { drum, flock, obstacles, walls } = scene;
  const outline = drum && String(drum.outline) !== '1' ? ', drum.outline' : '';
  // About 4 pixels for a few hundred boids, and 1 for a great many.
  const pixels = Math.max(0.8, 7.5 - 1.3 * Math.log10(1 + (flock?.boids ?? 0)));
  const dot = Number(((pixels * Math.max(scene.width, scene.height)) / RESOLUTION).toPrecision(2));
  const only = (/** @type {unknown} */ needed, /** @type {string} */ lines) =>
    needed ? `\n${lines}` : '';

  return `// ${t('pen.invite')}
const scene = {
  ${sceneSource(essentials(engine, scene))},
};${only(drum, `const colors = ['${BALL_COLORS.slice(0, 6).join("', '")}'];`)}
const ctx = document.querySelector('canvas').getContext('2d');

Garapon.load().then(({ Simulation }) => {
  const sim = new Simulation(scene), { width, height${drum ? ', drum' : ''}${walls.length ? ', walls' : ''} } = sim.scene();
  ctx.scale(ctx.canvas.width / width, ctx.canvas.height / height);
  requestAnimationFrame(function frame(now, last = now) {
    sim.tick(now - last, 3); // ${t('pen.tick')}
    ctx.fillStyle = ${flock ? `'${SKY}38'; // ${t('pen.trails')}` : `'${SKY}';`}
    ctx.fillRect(0, 0, width, height);${only(
      drum,
      `    shape('#d8492a', width / 2, height / 2, drum.radius * 1.05, drum.sides, sim.stats().angle${outline});
    shape('#2a1c24', width / 2, height / 2, drum.radius, drum.sides, sim.stats().angle${outline});
    shape('#c9a04a', width / 2, height / 2, drum.pivot);`,
    )}${only(drum?.paddles, '    paddles(drum).forEach((points) => bar({ points, thickness: 0.024 * drum.radius }, width, height, sim.stats().angle, 0));')}${only(walls.length, '    walls.forEach((wall) => wall.hidden || bar(wall, width, height, wall.turns * sim.stats().angle, 1));')}${only(obstacles.length, "    scene.obstacles.forEach(({ x, y, radius }) => shape('#7d8590', x, y, radius));")}
    const radii = sim.radii().slice(), xy = sim.positions(); // ${t('pen.positions')}${only(
      drum,
      '    radii.forEach((r, i) => shape(colors[i % colors.length], xy[2 * i], xy[2 * i + 1], r));',
    )}${only(
      flock,
      `    ctx.fillStyle = '#cfe0ff';
    for (let i = 2 * radii.length; i < xy.length; i += 2) ctx.fillRect(xy[i], xy[i + 1], ${dot}, ${dot});`,
    )}
    requestAnimationFrame((next) => frame(next, now));
  });
});
${only(drum || obstacles.length, SHAPE)}${only(drum?.paddles || walls.length, BAR)}${only(drum?.paddles, PADDLES)}`;
}

const SHAPE = `function shape(color, x, y, r, sides = 0, a = 0, outline = [1], reach = (k) => r * outline[k % outline.length]) {
  ctx.fillStyle = color;
  ctx.beginPath();
  if (!sides) ctx.arc(x, y, r, 0, 2 * Math.PI);
  for (let k = 0; k < sides; k++, a += 2 * Math.PI / sides) ctx.lineTo(x + reach(k) * Math.cos(a), y + reach(k) * Math.sin(a));
  ctx.fill();
}
`;

const BAR = `function bar({ points, thickness, closed }, width, height, angle, inWorld) {
  ctx.save();
  ctx.translate(width / 2, height / 2);
  ctx.rotate(angle);
  ctx.beginPath();
  points.forEach(([x, y]) => ctx.lineTo(x - inWorld * width / 2, y - inWorld * height / 2));
  if (closed) ctx.closePath();
  Object.assign(ctx, { strokeStyle: '#c9a04a', lineWidth: thickness, lineCap: 'round', lineJoin: 'round' }).stroke();
  ctx.restore();
}
`;

const PADDLES = `function paddles({ paddles: length, paddleLength, radius, sides, outline }) {
  return Array.from({ length }, (_, k) => {
    const a = 2 * Math.PI * k / length, side = 2 * Math.PI / sides, edge = Math.floor(k * sides / length);
    const [p, q] = [edge, (edge + 1) % sides].map((vertex) => outline[vertex % outline.length]);
    const foot = sides ? p * q * Math.sin(side) / (p * Math.sin(a - edge * side) + q * Math.sin((edge + 1) * side - a)) : 1;
    return [foot, Math.max(0, foot - paddleLength)].map((d) => [d * radius * Math.cos(a), d * radius * Math.sin(a)]);
  });
}
`;

/** A flock fills the window, and a drum is always whole. @param {FullScene} scene */
function styles({ width, height, drum, flock }) {
  const limits = [
    (flock || !drum) && `max(100vw, ${Math.ceil((100 * width) / height)}vh)`,
    drum && `${Math.floor((100 * width) / (2.3 * drum.radius))}vmin`,
  ].filter(Boolean);
  return `body {
  margin: 0;
  overflow: hidden;
  background: ${SKY};
}

canvas {
  position: fixed;
  top: 50%;
  left: 50%;
  width: ${limits.length > 1 ? `min(${limits.join(', ')})` : limits[0]};
  transform: translate(-50%, -50%);
}
`;
}

/**
 * The Prefill form's `data`.
 * @param {import('../element/index.ts').Engine} engine
 * @param {FullScene} scene
 * @param {string} elementSource the text of garapon-sim.js
 */
export function makePen(engine, scene, elementSource) {
  const scale = RESOLUTION / Math.max(scene.width, scene.height);
  const [width, height] = [scene.width, scene.height].map((side) => Math.ceil(side * scale));
  return {
    title: 'Garapon',
    description: t('pen.description'),
    // Which panes start open, in the order HTML, CSS, JS.
    editors: '001',
    html: `<canvas width="${width}" height="${height}"></canvas>

<!-- ${t('pen.engine')} -->
${inlineScript(elementSource)}
`,
    css: styles(scene),
    js: program(engine, scene),
  };
}

/** The page that CodePen makes of the panes. @param {Panes} panes */
export const penPage = ({ html, css, js }) =>
  `<!doctype html><meta charset="utf-8"><style>${css}</style>${html}${inlineScript(js)}`;
