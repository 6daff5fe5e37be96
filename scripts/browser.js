// Starts a real browser for the tests, the benchmark and the README's pictures.
import puppeteer from 'puppeteer-core';
import { ensureBrowser } from './setup.js';

const CHROMIUM_FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Otherwise each new window also starts pages of the browser's own, which nobody sees.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // Chromium cannot sandbox itself as root, which is what containers run as.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** @param {'chromium' | 'firefox'} name */
export async function launch(name) {
  const executablePath = await ensureBrowser(name);
  return name === 'firefox'
    ? puppeteer.launch({ executablePath, browser: 'firefox' })
    : puppeteer.launch({ executablePath, args: CHROMIUM_FLAGS });
}
