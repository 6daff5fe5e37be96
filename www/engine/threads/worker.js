// One worker thread. It first receives the page's wasm module and memory, and answers "ready". It
// is then told to "join" the pool if every worker became ready, or else to "end".
import * as bindings from '#bindings/threads';

self.onmessage = ({ data }) => {
  if (data === 'end') {
    self.close();
  } else if (data === 'join') {
    Object(bindings).joinPool();
  } else {
    bindings.initSync(data);
    self.postMessage('ready');
  }
};
