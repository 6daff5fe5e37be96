import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

const folder = new URL('../../www/locales/', import.meta.url);
const pages = new Set(
  readdirSync(folder).flatMap((name) => name.match(/^.+(?=\.(en|ja)\.js$)/)?.[0] ?? []),
);
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

for (const page of pages) {
  test(`every string of "${page}" is in English and in Japanese`, async () => {
    const { default: en } = await import(new URL(`${page}.en.js`, folder));
    const { default: ja } = await import(new URL(`${page}.ja.js`, folder));
    assert.deepEqual(Object.keys(ja).sort(), Object.keys(en).sort());
    for (const [key, english] of Object.entries(en)) {
      assert.ok(english.trim() && ja[key].trim(), `${key} is empty`);
      // A detail is the English of a browser or a parser, which a Japanese sentence must not show.
      const wanted = placeholders(english).filter((name) => name !== '{detail}');
      assert.deepEqual(placeholders(ja[key]), wanted, `placeholders of ${key}`);
      const isSentence = /[a-z]+ [a-z]+ [a-z]+/i.test(english);
      if (isSentence) assert.match(ja[key], /[ぁ-ヿ一-鿿]/, `${key} is not translated`);
    }
  });
}
