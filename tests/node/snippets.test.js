import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { folderOf, isLocal } from '../../www/share/hosting.js';
import * as snippets from '../../www/share/snippets.js';

test('local addresses are told from public ones', () => {
  const local =
    'localhost:8080 a.localhost nas mac.local 127.0.0.1 10.1.2.3 172.31.0.1 192.168.0.9';
  for (const host of [...local.split(' '), '[::1]', '[fd00::1]']) {
    assert.ok(isLocal(`http://${host}/`), host);
  }
  assert.ok(isLocal('file:///site/index.html'));
  for (const host of ['me.github.io', '10.example.com', '172.32.0.1', '[2001:db8::1]']) {
    assert.ok(!isLocal(`https://${host}/`), host);
  }
});

test('a typed address becomes its folder', () => {
  for (const end of ['', '/', '/index.html#v1.abc', '/garapon-sim.js', '/?lang=ja']) {
    assert.equal(folderOf(` https://example.com/g${end} `), 'https://example.com/g/');
  }
  assert.equal(folderOf('example.com:8443'), 'https://example.com:8443/');
  assert.equal(folderOf('https://name:word@example.com'), 'https://example.com/');
  for (const typed of ['', 'my site', 'javascript:alert(1)', 'file:///site/', 'https://']) {
    assert.equal(folderOf(typed), null, typed);
  }
});

test('a path alone stays relative', () => {
  const folders = {
    ...{ '.': './', './': './', '..': '../', '/': '/', '/garapon/': '/garapon/' },
    ...{ '../lib/garapon-sim.js?v=2': '../lib/', 'assets/my garapon': 'assets/my%20garapon/' },
    ...{
      '//cdn.example.com/g': 'https://cdn.example.com/g/',
      'localhost/g': 'https://localhost/g/',
    },
  };
  for (const [typed, folder] of Object.entries(folders)) assert.equal(folderOf(typed), folder);
});

test('text in a snippet stays text', () => {
  const text = '"><b>&';
  const embed = {
    fragment: text,
    scene: text,
    sketch: '',
    site: text,
    theme: text,
    title: text,
    language: text,
  };
  for (const make of [snippets.scriptSnippet, snippets.iframeSnippet, snippets.standalonePage]) {
    const html = make({ ...embed, shape: [1, 1] }, '');
    assert.doesNotMatch(html, /<b>/);
    assert.match(html, /&#34;&#62;&#60;b&#62;&#38;/);
  }
});

test('an inlined script cannot end its tag, and means the same', () => {
  const text = "</script></SCRIPT ><!--<script>$&$'";
  const inside = snippets.inlineScript(JSON.stringify(text)).slice(8, -9);
  assert.doesNotMatch(inside, /<\/script|<!--/i);
  assert.equal(runInNewContext(inside), text);
});
