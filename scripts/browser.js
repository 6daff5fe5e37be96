// Starts a real browser for the tests, the benchmark and the README's pictures.
import puppeteer from 'puppeteer-core';
import { ensureBrowser, findHeadlessShell } from './setup.js';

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
const FIREFOX_PREFERENCES = {
  // Without an audio device, which a server lacks, an AudioContext would stay suspended.
  'media.cubeb.force_mock_context': true,
};

/**
 * @param {'chromium' | 'firefox'} name
 * @param {{ prefersShell?: boolean }} [options] whether to use Chromium's headless shell if it is there
 */
export async function launch(name, { prefersShell = false } = {}) {
  const executablePath = await ensureBrowser(name);
  if (name === 'firefox') {
    return puppeteer.launch({
      executablePath,
      browser: 'firefox',
      extraPrefsFirefox: FIREFOX_PREFERENCES,
    });
  }
  const shellPath = prefersShell && findHeadlessShell();
  if (!shellPath) return puppeteer.launch({ executablePath, args: CHROMIUM_FLAGS });
  const args = [...CHROMIUM_FLAGS, '--disable-gpu'];
  return puppeteer.launch({ executablePath: shellPath, headless: 'shell', args });
}
