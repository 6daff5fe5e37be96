// Files into and out of the prize-draw page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import init, { Draw } from '../../dist/garapon-draw.js';
import { fromRoot } from '../../scripts/shell.js';
import { writeScratch } from '../support/blog.js';
import { inBrowsers, SITE } from '../support/browser.js';
import {
  choose,
  drop,
  enter,
  inPhase,
  openDraw,
  press,
  reload,
  says,
  stored,
  texts,
  until,
} from '../support/draw.js';
import { assertAccessible, evaluateAll, text } from '../support/page.js';
import { writeWorkbook } from '../support/workbook.js';

await init();

const fixture = (name) => readFileSync(fromRoot('tests/fixtures', name));

inBrowsers('a list is previewed before it is used, in any encoding', async ({ page }) => {
  await openDraw(page);
  const example = await texts(page, '#editor .name');
  for (const name of ['excel-shift-jis.csv', 'excel-unicode.txt', 'title-and-blanks.csv']) {
    await drop(page, name, fixture(`prizes/${name}`));
    await page.waitForSelector('#import[open]');
    assert.deepEqual(await texts(page, '#preview .amount'), ['1', '5', '100', '200', '1,000']);
    assert.equal((await texts(page, '#preview .name'))[3], '3等 商品券①');
    await page.keyboard.press('Escape');
  }
  assert.match(await text(page, '#notes'), /Row 1 is left out: “歳末大抽選会 景品一覧”/);
  assert.deepEqual(await texts(page, '#editor .name'), example);

  await page.evaluate(() => {
    const event = new Event('paste', { bubbles: true, cancelable: true });
    event.clipboardData = { getData: () => '景品\t本数\r\n旅行\t1\r\n米\t５本\r\n' };
    document.querySelector('#editor .name').dispatchEvent(event);
  });
  await assertAccessible(page);
  await page.click('#use-list');
  await press(page, '#add');
  await page.keyboard.type('Tea\n');
  await enter(page, '#editor li:nth-child(2) .count', 'five');
  await page.click('#start');
  await says(page, '#setup-error', 'Prize 2 needs a count');
  // This waits its turn behind the draft's own writes.
  await stored(page);
  await reload(page);
  assert.deepEqual(await texts(page, '#editor .count'), ['1', 'five', '1']);
  await press(page, '#add');
  await enter(page, '#editor li:nth-child(2) .count', '１,000');
  await page.click('#start');
  await inPhase(page, 'ready');
  await reload(page);
  assert.deepEqual(await texts(page, '#remaining .name'), ['旅行', '米', 'Tea']);
  assert.deepEqual(await texts(page, '#remaining .amount'), ['1', '1,000', '1']);
});

inBrowsers('what cannot be imported is explained, in both languages', async ({ page }) => {
  await openDraw(page);
  await drop(page, 'bad.csv', fixture('prizes/bad-count.csv'));
  await says(page, '#import-error', 'Row 3: the count “some”');
  assert.ok(await page.$eval('#use-list', (button) => button.disabled));
  await drop(page, 'prizes.xlsx', 'PK\x03\x04');
  await says(page, '#import-error', 'workbook is damaged');
  await choose(page, '#import-file', writeScratch('photo.png', await page.screenshot()));
  await says(page, '#import-error', 'This is a photo');
  await choose(page, '#import-file', writeScratch('huge.csv', Buffer.alloc(50e6, 'a,1\n')));
  await says(page, '#import-error', 'limit of 10 MB');

  await page.keyboard.press('Escape');
  await page.click('#language');
  assert.equal((await texts(page, '#editor .name'))[0], '特賞 温泉旅行');
  await drop(page, 'bad.csv', fixture('prizes/bad-negative.csv'));
  await says(page, '#import-error', '3行目：本数「-3」');
  await assertAccessible(page);
});

inBrowsers('a dropped record is checked against the commitment', async ({ page }) => {
  const record = JSON.parse(fixture('draw-record-v1.json'));
  await openDraw(page);
  await drop(page, 'record.json', JSON.stringify(record));
  await says(page, '#verdict', 'so would a forged one');
  assert.match(await text(page, '#record-facts'), /10 of 10\. Void: 1\. Mixed in: 4␣6␣2/);
  await enter(page, '#published', record.commitment.replace(/.{8}/g, '$& '));
  await says(page, '#verdict', 'Verified against the commitment only. Without the closing seal');
  await assertAccessible(page);
  await enter(page, '#published', 'f'.repeat(64));
  await says(page, '#verdict', 'not the one that was published');

  await enter(page, '#published', record.commitment);
  record.results[2].prize = '<i>Car</i>';
  await drop(page, 'record.json', JSON.stringify(record));
  await says(page, '#verdict', 'Result 3 is recorded as “<i>Car</i>”');
  await drop(page, 'saved.json', fixture('saved-draw-v1.json'));
  await says(page, '#verdict', 'not the record of a draw that has ended');
  await until(page, () => document.querySelector('#findings').hidden);
});

inBrowsers('the mark is green only with both codes and plain digits', async ({ page }) => {
  const record = JSON.parse(fixture('draw-record-v2.json'));
  const { commitment, seal } = record;
  const verdictIs = (kind) => page.waitForSelector(`#verdict[data-kind=${kind}]`);
  const check = (it) => drop(page, 'record.json', JSON.stringify(it));
  await openDraw(page);
  await check(record);
  await verdictIs('consistent');
  assert.deepEqual(await texts(page, '#record-results .won-award'), ['Mug', 'Mug', 'Trip', 'Mug']);
  await enter(page, '#published-seal', seal);
  for (const slip of ['o', '', 'xx']) {
    await enter(page, '#published', commitment.slice(0, 20) + slip + commitment.slice(21));
    await says(page, '#verdict', 'typo. Commitment, group 3, character ');
    assert.equal((await texts(page, '#slips mark')).length, 1);
  }
  await says(page, '#verdict', 'character 5');
  await assertAccessible(page);
  await enter(page, '#published', commitment);
  await verdictIs('passed');

  const cut = { ...record, results: record.results.slice(0, 3) };
  await check(cut);
  await says(page, '#verdict', 'does not match the closing seal');
  await enter(page, '#published-seal', '');
  await says(page, '#verdict', 'its own closing seal');
  await check({ ...cut, seal: undefined });
  await verdictIs('unsealed');

  const draw = new Draw(record.prizes);
  draw.mix('4 \u200b6');
  await check(draw.reveal());
  await enter(page, '#published', draw.commitment);
  await enter(page, '#published-seal', draw.reveal().seal);
  await verdictIs('caution');
  assert.match(await text(page, '#record-facts'), /4␣\[U\+200B\]6/);
});

inBrowsers('the preview shows the table, and each choice changes the list', async ({ page }) => {
  const listed = async () => (await texts(page, '#preview li')).join('|');
  await openDraw(page);
  await drop(page, 'list.csv', 'Trip,1,900\nRice,5,20');
  await says(page, '#import-error', 'could be a count');
  assert.deepEqual(await texts(page, '#table tbody td'), ['Trip', '1', '900', 'Rice', '5', '20']);
  await page.select('#role-1', 'count');
  assert.equal(await listed(), 'Trip1|Rice5');
  await page.select('#role-2', 'beside');
  await page.select('#header-row', '1');
  assert.equal(await listed(), 'Rice (20)5');
  await page.select('#role-0', 'unused');
  await says(page, '#import-error', 'Choose the column');
  await enter(page, '#pasted', 'Ann Lee\t3\nBob Ray\t12');
  await page.click('#kind [value=names]');
  assert.equal(await listed(), 'Ann Lee1|Bob Ray1');

  await drop(page, 'list.csv', Buffer.from('bbb3c5c4', 'hex'));
  await says(page, '#import-error', 'Choose its encoding');
  await page.select('#encoding', 'EUC-JP');
  assert.equal(await listed(), '山田1');
  assert.ok(await page.$eval('.hidden-rows', (label) => label.hidden));
  await page.keyboard.press('Escape');

  await drop(page, 'gifts.csv', 'Donor Name,Prize\nAda Moss,Hamper');
  await says(page, '#preview', 'Hamper');
  await page.click('#kind [value=names]');
  assert.equal(await listed(), 'Ada Moss1');
  await page.keyboard.press('Escape');

  const lastYear = { name: 'Last year', state: 'hidden', rows: [['Name'], ['Old']] };
  const filtered = { rows: [['Name'], ['Ann'], ['Bob'], ['Cy']], hiddenRows: [3] };
  await drop(page, 'list.xlsx', writeWorkbook([lastYear, filtered]));
  await says(page, '#notes', 'hidden in the workbook are included: 1');
  assert.deepEqual(await texts(page, '#sheet option'), ['List', 'Last year (hidden)']);
  assert.equal(await listed(), 'Ann1|Bob1|Cy1');
  await page.click('#leave-hidden');
  await says(page, '#notes', 'hidden in the workbook are left out: 1');
  await page.click('#kind [value=prizes]');
  assert.equal(await listed(), 'Ann1|Cy1');
  await assertAccessible(page);
});

inBrowsers('the library runs, and the page links to the site', async ({ page }) => {
  await openDraw(page);
  const links = await evaluateAll(page, '#site-nav a[href]', (all) => all.map((link) => link.href));
  assert.deepEqual(links, [`${SITE}index.html`, `${SITE}code.html`, `${SITE}learn.html`]);
  const prizes = await page.evaluate(async (url) => {
    const { default: init, Draw, readPrizes } = await import(url);
    await init();
    return new Draw(readPrizes(Uint8Array.of(0x80, 0x35, 0x20, 0x43, 0x61, 0x66, 0xe9))).next();
  }, `${SITE}garapon-draw.js`);
  assert.deepEqual(prizes, { index: 0, prize: '€5 Café' });
});
