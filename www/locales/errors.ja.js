// The Japanese for errors.en.js, with the same keys.
export default {
  unsupported:
    'このブラウザはWebAssembly SIMDに対応していないため、Garaponを動かせません。Chrome 108、Firefox 113、Safari 16.4以降でお試しください。',
  blocked:
    "このサイトのContent-Security-PolicyがWebAssemblyを禁止しています。Garaponを動かすには、script-srcに 'wasm-unsafe-eval' を追加してください。",
  noMemory: 'このページでは、Garaponを動かすためのメモリを確保できません。',
  freed:
    'このオブジェクトは解放済みのため使えません。要素のシミュレーションは、シーンを替えたときや要素を取り除いたときに解放されます。',
  stepInRule:
    'onstep と step イベントのリスナーはステップの途中で動くため、その中から tick() や step() は呼べません。',
  notRule: 'onstep には関数か null を指定してください。',
  notLoaded: '抽選を使う前に `await init()` を呼んでください。',
  unreadableFile:
    'ファイルを読み込めませんでした。フォルダーか、移動されたファイルかもしれません。',
  unexpected: '予期しないエラーが起きました。ページを読み込み直してください。',
};
