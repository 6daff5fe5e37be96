// A worker: it takes the page's wasm and memory, says so, and joins the pool once all others have too.
import * as bindings from '#bindings/threads';

self.onmessage = ({ data }) => {
  if (data === 'end') return self.close();
  if (data === 'join') return Object(bindings).joinPool();
  bindings.initSync(data);
  self.postMessage('ready');
};
