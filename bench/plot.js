// Plots the `methods` section as one SVG for the docs, with a log–log panel for each study.
import { formatNumber } from './aggregate.js';
import { medianStudies, resultsOf } from './tables.js';

/** @import { StudyResult } from './methods.js' */
/** @typedef {{ ticks: number[], toPixel: (value: number) => number }} Axis */

const LINE_COLORS = ['#b93a1d', '#2d4f86', '#8a6410'];
const GRID_COLOR = '#e4d9c4';
const PANEL_WIDTH = 330;
const PANEL_HEIGHT = 300;
const PLOT_AREA = { left: 56, right: 262, top: 44, bottom: 250 };
const LABEL_HEIGHT = 12;
const CENTERED = 'text-anchor="middle"';

/**
 * An SVG text element.
 * @param {number} x
 * @param {number} y
 * @param {string} content
 * @param {string} attributes
 */
function text(x, y, content, attributes) {
  return `<text x="${x.toFixed(0)}" y="${y.toFixed(0)}" ${attributes}>${content}</text>`;
}

/**
 * A logarithmic axis that spans the whole decades around `values`.
 * @param {number[]} values
 * @param {number} startPixel
 * @param {number} endPixel
 * @returns {Axis}
 */
function logAxis(values, startPixel, endPixel) {
  const minExponent = Math.floor(Math.log10(Math.min(...values)));
  const maxExponent = Math.ceil(Math.log10(Math.max(...values)));
  const decades = maxExponent - minExponent;
  return {
    ticks: Array.from({ length: decades + 1 }, (_, decade) => 10 ** (minExponent + decade)),
    toPixel(value) {
      const share = (Math.log10(value) - minExponent) / decades;
      return Math.round(startPixel + (endPixel - startPixel) * share);
    },
  };
}

/**
 * A panel's title and the names of its axes.
 * @param {StudyResult} study
 */
function drawTitles({ title, variable }) {
  const { left, right, top, bottom } = PLOT_AREA;
  return [
    text(left, 24, title, 'font-weight="bold" font-size="13"'),
    text((left + right) / 2, bottom + 36, variable, CENTERED),
    text(-(top + bottom) / 2, 14, 'ms per step', `${CENTERED} transform="rotate(-90)"`),
  ];
}

/**
 * A grid line and a label for each tick.
 * @param {Axis} xAxis
 * @param {Axis} yAxis
 */
function drawGrid(xAxis, yAxis) {
  const { left, right, top, bottom } = PLOT_AREA;
  const elements = [];
  for (const tick of xAxis.ticks) {
    const x = xAxis.toPixel(tick);
    elements.push(`<path d="M${x} ${top}V${bottom}" stroke="${GRID_COLOR}"/>`);
    elements.push(text(x, bottom + 16, formatNumber(tick), CENTERED));
  }
  for (const tick of yAxis.ticks) {
    const y = yAxis.toPixel(tick);
    elements.push(`<path d="M${left} ${y}H${right}" stroke="${GRID_COLOR}"/>`);
    elements.push(text(left - 6, y + 4, formatNumber(tick), 'text-anchor="end"'));
  }
  return elements;
}

/**
 * A line for each method, with the method's name at its end.
 * @param {StudyResult} study
 * @param {Axis} xAxis
 * @param {Axis} yAxis
 */
function drawLines({ values, methods, rows }, xAxis, yAxis) {
  const elements = [];
  /** @type {number[]} */
  const labelYs = [];
  for (const [column, method] of methods.entries()) {
    const color = LINE_COLORS[column];
    const points = values.map((value, row) => [
      xAxis.toPixel(value),
      yAxis.toPixel(rows[row][column].ms),
    ]);
    elements.push(
      `<path d="M${points.join('L')}" fill="none" stroke="${color}" stroke-width="2.5"/>`,
    );

    // The label moves down until it is clear of the earlier ones.
    const [endX, endY] = points[points.length - 1];
    let labelY = endY;
    while (labelYs.some((taken) => Math.abs(taken - labelY) < LABEL_HEIGHT)) labelY++;
    labelYs.push(labelY);
    elements.push(text(endX + 6, labelY + 4, method, `fill="${color}" font-weight="bold"`));
  }
  return elements;
}

/**
 * @param {StudyResult} study
 * @param {number} position The panel's place from the left, counting from 0.
 */
function drawPanel(study, position) {
  const times = study.rows.flat().map(({ ms }) => ms);
  const xAxis = logAxis(study.values, PLOT_AREA.left, PLOT_AREA.right);
  const yAxis = logAxis(times, PLOT_AREA.bottom, PLOT_AREA.top);
  const elements = [
    ...drawTitles(study),
    ...drawGrid(xAxis, yAxis),
    ...drawLines(study, xAxis, yAxis),
  ];
  return `<g transform="translate(${position * PANEL_WIDTH})">\n${elements.join('\n')}\n</g>`;
}

/**
 * The SVG of each method's median time over the runs.
 * @param {import('./sections.js').BenchmarkRun[]} runs
 */
export function plotCosts(runs) {
  const studies = medianStudies(resultsOf(runs, 'methods'));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${studies.length * PANEL_WIDTH} ${PANEL_HEIGHT}" font-family="sans-serif" font-size="11" fill="#2a2320">
<title>The cost of a step for each method, on log–log axes</title>
<rect width="100%" height="100%" rx="10" fill="#fffcf5"/>
${studies.map(drawPanel).join('\n')}
</svg>
`;
}
