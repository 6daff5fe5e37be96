// The Japanese for share.en.js, with the same keys.
export default {
  share: '共有',
  embed: '埋め込む',
  code: 'コードで編集',
  save: 'シーンを保存',
  open: 'シーンを開く',
  close: '閉じる',

  'share.what': '共有する内容',
  'share.input': 'リプレイ',
  'share.input.about': '操作をそのまま再現します。最初の操作の直前（{time}）から始まります。',
  'share.moment': 'この場面からのリプレイ',
  'share.moment.about': 'タイムラインの位置（{time}）から始まります。',
  'share.moment.how': 'タイムラインを戻すと、始める場面を選べます。',
  'share.scene': 'シーンだけ',
  'share.scene.about': 'いまの設定で、最初から動かします。',
  'share.copy': 'リンクをコピー',
  'share.save': 'ファイルに保存',
  'share.saved': '保存しました。受け取った人は、このページにドロップすると開けます。',
  'share.tooLong': '長すぎてリンクに収まりません。ファイルに保存して送ってください。',
  'replay.slow':
    '開くときに {time} までの動きを計算するため、この端末と同じ速さなら約{seconds}秒かかります。',

  'link.title': '共有リンク',
  'link.copied': 'リンクをコピーしました。開くと、このシーンが最初から再生されます。',
  'link.copiedReplay': 'リンクをコピーしました。開くと、操作がそのまま再現されます。',
  'link.copiedSketch':
    'リンクをコピーしました。開くとこのスケッチが動き、そのまま書き換えられます。',
  'link.copiedLocal':
    'リンクをコピーしました。ローカルのアドレスなので、この端末か同じネットワークでしか開けません。',
  'link.copiedWithError': 'リンクをコピーしましたが、開いた先でも同じエラーになります。{error}',
  'link.manual': 'ブラウザが自動コピーを許可しませんでした。選択済みのリンクをコピーしてください。',
  'link.savedInstead':
    '道や玉の文字が多く、リンクに収まりません。代わりにファイルとして保存したので、そちらを送ってください。',
  'link.tooLargeForCode': '壁や道の点が多く、スケッチの上限（100 kB）に収まりません。',
  'link.not-a-link': 'アドレスの「#」以降がGaraponのシーンではありません。',
  'link.too-long': 'このリンクは長すぎるため、シーンとして読み込めません。',
  'link.cut-off': 'このリンクは途中で切れています。末尾までコピーし直してみてください。',
  'link.altered': 'このリンクは一部の文字が書き換わっています。',
  'link.newer': 'このリンクは、より新しいバージョンのGaraponで作られています。',
  'link.fallback': '{cause}代わりに標準のシーンを表示しています。',
  'link.otherEngine':
    'このリンクは別のバージョンのエンジンで作られています。設定は同じですが、動きは異なります。',

  'file.drop': 'シーンやリプレイのファイルをドロップして開く',
  'file.opened': '「{name}」を開きました。',
  'file.otherEngine':
    '「{name}」は別のバージョンのエンジンで保存されています。設定は同じですが、動きは異なります。',
  'file.several': 'ファイルは1つずつドロップしてください。',
  'file.refused': '「{name}」を開けません。{cause}',
  'file.setting': '設定に誤りがあります：{cause}',

  'embed.title': 'ページに埋め込む',
  'embed.sceneTitle': 'Garaponのシミュレーション',
  'embed.method': '埋め込み方',
  'embed.script': 'スクリプト',
  'embed.iframe': 'iframe',
  'embed.file': 'HTMLファイル',
  'embed.pen': 'CodePen',
  'embed.script.about':
    '自分のサイトや、スクリプトを使えるブログ向けです。1ページにいくつ置いても、読み込むのは小さなファイル1つだけです。',
  'embed.iframe.about': 'スクリプトは使えないものの、iframeなら貼れるサービス向けです。',
  'embed.script.sketch.about':
    '自分のサイトや、スクリプトを使えるブログ向けです。スケッチはページと同じ権限で動くので、中身を読んでいないコードにはiframeを使ってください。',
  'embed.iframe.sketch.about':
    'ページから切り離した枠に、実行結果とコードへのリンクだけを表示します。',
  'embed.file.about':
    'このシーンとエンジン、WebAssemblyをまとめて1つのファイルにします。\n\nダブルクリックで開けて、サーバーもネット接続も要りません。メールで送る、USBメモリーで発表に持っていく、Webサーバーに置く、といった使い方ができます。',
  'embed.pen.about':
    'Zenn、Qiita、dev.to、Mediumなど、CodePenなら貼れるサービス向けです。下のスケッチが開き、自由に書き換えられます。CodePenで保存したら、QiitaにはCodePenのEmbedボタンで表示されるHTMLを、ほかのサービスにはPenのURLを貼ってください。',
  'embed.replay': '{time} からのリプレイ',
  'embed.replayTooLong':
    'このリプレイは長すぎて、ページに埋め込めません。「共有」からファイルに保存できます。',
  'embed.preview': 'プレビュー',
  'embed.shape': '縦横比',
  'embed.theme': '配色',
  'embed.auto': '自動',
  'embed.light': 'ライト',
  'embed.dark': 'ダーク',
  'embed.site': 'Garaponのファイルを置いた場所',
  'embed.local':
    'ローカルのアドレスなので、読者からは見えません。distフォルダーの {files} を公開サーバーに置き、そのアドレスを上に入力してください。HTMLファイルとCodePenならサーバーは不要です。',
  'embed.relative': '相対パスは、{files} と同じサイトのページで使えます。',
  'embed.badSite': '{files} を置いたフォルダーのURLを入力してください。',
  'embed.tooLong':
    'iframeにはリンクが必要ですが、大きすぎて収まりません。ほかの方法をお使いください。',
  'embed.insecure':
    'httpのアドレスは、httpsのページではブロックされます。できればhttpsを使ってください。',
  'embed.noSource':
    '中に入れるgarapon-sim.jsを取得できませんでした。このページをWebサーバーから開いているか、接続できているかを確かめて、この画面を開き直してください。',
  'embed.viewportUnits':
    'このスケッチにあるvwなどの単位は、貼り付け先のページ全体が基準になります。埋め込む幅に合わせるには、cqwに書き換えるか、iframeを選んでください。',
  'embed.pageBody':
    'このスケッチにあるdocument.bodyは、貼り付け先のページのbodyを指します。埋め込みの中に要素を足すには、garapon.after()を使うか、iframeを選んでください。',
  'embed.noSandbox':
    'エディターでは通信とストレージが使えませんが、この方法で埋め込めば使えます。原因がそれ以外なら、先にエラーを直してください。',
  'embed.sameSandbox':
    'iframeでも同じエラーになります。通信やストレージが必要なら、ほかの方法を選んでください。',
  'embed.failed': '埋め込めません。{cause}',
  'embed.code': 'コード',
  'embed.copy': 'コードをコピー',
  'embed.copied': 'コピーしました。',
  'embed.copyByHand': '自動でコピーできませんでした。選択済みのコードをコピーしてください。',
  'embed.download': 'HTMLファイルを保存',
  'embed.openPen': 'CodePenで開く',

  'pen.description': 'RustとWebAssemblyで動く、ガラポンと鳥の群れのシミュレーション。',
  'pen.engine': 'Garapon本体（MITライセンス、WebAssembly入り）。書き換えるコードはJS欄にあります。',

  'sketch.title': 'スケッチの実行結果',
  'sketch.invite': '数字を変えて試してみましょう。単位はピクセルと秒です。',
  'sketch.ballRadius': 'この行を消すと、数に合わせて玉が縮む',
  'sketch.fit': '壁や目標を画面に収める',
  'sketch.replay': 'シーンと、その操作の記録です。画面に触れると、続きを自分で動かせます。',
  'sketch.see': 'コードを見る',
  'sketch.error': 'スケッチにエラーがあります。\n{message}',
  'sketch.errorOnLine': 'スケッチの{line}行目にエラーがあります。\n{message}',
  'sketch.leftOut':
    '保存されるのはシミュレーションのキャンバスだけです。スケッチが追加したほかの要素は写りません。',
  'sketch.leftOutText':
    '保存されるのはシミュレーションのキャンバスだけです。「{quote}」の文字など、スケッチが追加したほかの要素は写りません。',

  'picture.savedWithError': '画像を保存しました。{error}',
  'picture.failed': '画像を保存できません。{cause}',

  starters: 'スケッチを開く',

  'clip.title': '動画を撮る',
  'clip.format': '形式',
  'clip.gif': 'GIF',
  'clip.gif.about': '{size}、毎秒{fps}コマ。ZennやQiita、チャットに。',
  'clip.gif.aboutSound': '{size}、毎秒{fps}コマ。GIFに音は入りません。音を入れるならMP4に。',
  'clip.mp4': 'MP4',
  'clip.mp4.about': '{size}、毎秒{fps}コマ。SNSやスライドに。',
  'clip.mp4.aboutSound': '{size}、毎秒{fps}コマ。シーンの音も入ります。',
  'clip.shape': '形',
  'clip.wide': '横長',
  'clip.square': '正方形',
  'clip.tall': '縦長',
  'clip.start': '開始',
  'clip.now': 'いまの場面から',
  'clip.beginning': '最初から',
  'clip.last': '直前の数秒',
  'clip.range': '範囲を選ぶ',
  'clip.times': '{from}〜{to}',
  'clip.seeking': '場面を移動しています…',
  'clip.length': '長さ',
  'clip.seconds': '{seconds}秒',
  'clip.record': '録画する',
  'clip.cancel': 'キャンセル',
  'clip.recording': '録画中',
  'clip.cancelled': 'キャンセルしました。何も保存していません。',
  'clip.saved': '{name}（{size} MB）を保存しました。',
  'clip.failed': '録画できません。{cause}',
  'clip.cropped': '動画の形に合わせて、画面の端が切り取られます。',
  'clip.cannotEncode':
    'このブラウザでは、この大きさのMP4を作れません。ほかの形か、GIFを試してください。',
  'clip.opus':
    'このブラウザはAACに対応していないため、音はOpus形式で保存します。サイトやプレーヤーによっては使えないことがあります。',
  'clip.noAudio': 'このブラウザは音をエンコードできないため、音のない動画になります。',
  'clip.noVideo':
    '動画のエンコーダーが使えません。MP4には新しいブラウザとhttpsのアドレスが必要です。GIFなら録画できます。',
};
