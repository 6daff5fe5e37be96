// The prize-draw page's strings in Japanese. The library's errors are in draw.problems.ja.js.
export default {
  // The page
  title: '大抽選会 · ガラポン',
  heading: '大抽選会',
  otherLanguage: 'English',
  mute: '消音',
  fullscreen: '全画面',
  close: '閉じる',
  cancel: 'キャンセル',
  chooseFile: 'ファイルを選ぶ',
  showMore: '続きを表示（残り{count}件）',
  andMore: 'ほか{count}件',
  none: 'なし',

  // Setting up
  prizes: '景品',
  names: '名簿',
  awards: '賞',
  inTheDrum: '抽選器に入れるもの',
  importPrizes: '景品リスト',
  importNames: '名簿で抽選',
  importAwards: '賞を読み込む',
  bingo75: 'ビンゴ75',
  bingo90: 'ビンゴ90',
  useExample: '見本',
  addPrize: '＋ 景品・名前を追加',
  addAward: '＋ 賞を追加',
  awardsText: '名簿で抽選するときの、賞と当選人数（省略可）。',
  awardsTotal: '上から順に抽選します。当選者は全部で{count}人。',
  awardsAllWon: '枠の残っている賞がないため、賞なしで名前だけを抽選します。',
  nthPrize: '{number}番目の景品',
  nthAward: '{number}番目の賞',
  samplePrize: '景品名または名前',
  sampleAward: '賞の名前',
  nameOf: '{what}の名前',
  countOf: '{what}の数',
  colorOf: '{what}の色',
  bellOf: '{what}で鐘を鳴らす',
  removeOf: '{what}を削除',
  removed: '「{name}」を削除しました。',
  undo: '元に戻す',
  needsCount: '{entry}番目の景品：本数を0以上の整数で入力してください。',
  total: '玉は全部で{count}個',
  start: '抽選をはじめる',
  leftOut: '抽選済みのため除外：{count}件',
  ballsLeftOut: '× {count}',
  putBack: '戻す',
  putBackOf: '{name}を抽選器に戻す',
  putAllBack: 'すべて戻す',
  unmatched:
    '抽選済みなのに、読み込んだリストに見つからない名前があります（{count}件）。表記を直した人がいる場合は、その行を削除しないと、もう一度当たることがあります。',
  askReturned:
    'このイベントで抽選済みなのに、また抽選器に入っています（{count}件）。次の名前を除外しますか？',
  askRestocked:
    '次のものはこのイベントで抽選済みですが、またリストに入っています。リストを訂正しただけなら除外し、新しく追加した分なら入れたままにしてください。',
  askNoPlaceLeft: '除外すると枠の残る賞がなくなり、賞なしで名前だけを抽選します。',
  askPutBack: '抽選済みですが抽選器に戻したため、もう一度当たることがあります（{count}件）：',
  askOtherBalls:
    '次の名前は抽選済みですが、ほかの口や同名の人の玉が残っているため、もう一度出ることがあります（{count}件）：',
  leaveOutAndStart: '除外してはじめる',
  keepAndStart: '入れたままはじめる',
  askReplace: '入力済みの内容（{count}件）を置き換えますか？',
  askTooFew:
    '当選枠は{places}人分ありますが、玉は{balls}個しかありません。最後のほうの枠は埋まりません。このままはじめますか？',
  listChanged:
    '別のタブでリストが変更されました。最新の内容を表示しています。確かめてから続けてください。',
  replace: '置き換える',
  gold: '特賞 温泉旅行',
  silver: '1等 炊飯器',
  red: '2等 商品券',
  blue: '3等 お菓子の詰め合わせ',
  white: '参加賞 ティッシュ',
  look: 'タイトルとロゴ',
  eventTitle: 'イベントのタイトル',
  chooseLogo: 'ロゴを選ぶ',
  removeLogo: 'ロゴを外す',
  badLogo: 'そのファイルは画像として読み込めません。PNG、JPEG、SVG のいずれかを選んでください。',
  logoTooLarge:
    'この画像は {width} × {height} ピクセルあります。ロゴに使えるのは {megapixels} メガピクセルまでです。縮小した画像を選んでください。',

  // The stage: the drum, its button and the results over it
  drum: 'ハンドルと受け皿のついた、木のガラポン抽選器',
  atOnce: '1回に出す数',
  turn: 'まわす！',
  turning: 'ガラガラ…',
  empty: '玉はもうありません',
  allWon: 'すべての賞が決まりました',
  nextAward: '次は',
  nowDrawing: '抽選中',
  places: 'あと{count}名',
  left: '残り{count}個',
  hintSetup: '景品や名簿を用意して、「抽選をはじめる」を押してください。',
  hintTurn: 'ハンドルを回すか、ガラポンをタップするか、スペースキーを押してください。',
  hintOwed: '次に回すと、無効にした{count}個の代わりの玉が出ます。',
  hintEmpty: '抽選を終了すると、記録を受け取れます。',
  hintEnded: '抽選は終了しました。ありがとうございました！',
  winner: '大当たり！',
  ballNumber: '{number}個目',
  ballNumbers: '{first}〜{last}個目',
  announce: '{number}個目、{name}。',
  announceAward: '{award}、{name}さん。',
  pressAbsent: '当選者が不在のときは、名前を押してください。',
  replaces: '引き直し：{replaced} → {name}',
  calls: '出た番号（{count}個）',

  // The codes, and the lists beside the stage
  commitment: '封印コード',
  commitmentText:
    'このコードを写真に撮っておいてください。リストと秘密のシードを封印したもので、抽選のあとで誰でも不正がないか確かめられます。',
  seal: '終了コード',
  sealText: '終了コードを写真に撮っておいてください。あとで記録が書き換えられても、見破れます。',
  copy: 'コピー',
  copied: 'コピーしました',
  mixHeading: '会場の数字',
  mixLabel:
    '封印コードを見せたあと、会場から好きな数字やサイコロの目をもらって混ぜると、主催者にも順番を選べなくなります（省略可）。',
  digitsOnly:
    '会場の数字に使えるのは 0〜9 だけです（文字は、見た目が同じ別の書き方ができてしまうためです）。何も混ぜず、玉も出していません。',
  mixIn: '混ぜる',
  mixed: '混ぜた値：{values}',
  notMixed: '会場の数字は混ぜられていません。',
  remaining: '残りの玉',
  history: 'これまでの結果',
  earlier: '前の回の結果',
  nthDraw: '第{number}回',
  void: '無効にする',
  voidOf: '{number}個目（{name}）を無効にする',
  voided: '無効',
  askVoid:
    '{number}個目「{name}」を無効にしますか？ 記録には「無効」として残り、玉は戻りません。この操作は取り消せません。',
  absent: '不在のため引き直す',
  absentOf: '不在のため引き直す：{number}個目（{name}）',
  askAbsent:
    '{name}さんの代わりに、「{award}」の当選者を引き直しますか？ {number}個目は「無効」として記録に残り、玉は戻りません。この操作は取り消せません。',
  markAbsent: '不在にする',
  markAbsentOf: '不在にする：{number}個目（{name}）',
  askNobodyLeft:
    '抽選器にはもう誰も残っていないため、{name}さんの代わりに「{award}」の当選者を引くことはできません。それでも不在にしますか？ {number}個目は「無効」として記録に残り、枠は空いたままになります。この操作は取り消せません。',

  // The organiser's buttons and the exported files
  organiser: '主催者の操作',
  end: '抽選を終了する',
  askEnd:
    '抽選を終了しますか？ 秘密のシードを公開し、記録をダウンロードします。以後は玉を出すことも（残り{count}個）、結果を無効にすることもできません。',
  endedHeading: '抽選は終了しました',
  endedText:
    '記録ファイルを公開しましょう。このページにドロップすれば、会場で見た2つのコードと合うかを誰でも確かめられます。',
  downloadRecord: '記録をダウンロード',
  checkOwn: 'この記録を検証する',
  goOn: '残りで続ける',
  askGoOn:
    'この抽選を終了して記録をダウンロードし、残りの玉（{count}個）で次の回を用意しますか？ はじめる前に、リストの修正や補充ができます。これまでの結果は画面と書き出すファイルに残りますが、無効にはできなくなります。',
  nextGame: '次のゲームへ',
  askNextGame:
    'このゲームを終了して記録をダウンロードし、すべての番号を戻して次のゲームを用意しますか？ このゲームで出た番号は、画面と書き出すファイルに残ります。',
  newEvent: 'この結果を消去',
  askNewEvent: '新しいイベントのために、前の回の結果（{count}件）をこの端末から消去しますか？',
  exportCsv: 'CSV で保存',
  exportXlsx: '結果を .xlsx で保存',
  print: '印刷',
  save: 'ファイルに保存',
  saved:
    'このファイルがあれば、別の端末でも続きから再開できます。抽選中のファイルは秘密のシードを含むので、人には見せないでください。',
  resume: 'ファイルから再開',
  askResume:
    'この端末のイベントを、ファイルの内容に置き換えます。ファイルにない結果（{count}件）は、この端末から消えます。',
  askLoseDraw:
    'この端末にある、まだ玉を出していない抽選を置き換えます。そのリストと封印コードは消えます。',
  askLoseVoids: 'この端末で無効にした結果（{count}件）が、有効に戻ります。',
  askLoseRows: '入力済みのリストのうち、ファイルにない行（{count}件）は消えます。',
  askLoseBranding: 'タイトルとロゴは、ファイルのものに置き換わります。',
  askEnded:
    'このファイルの抽選はすでに終了しています。再開すると、終了が取り消されるか、終了時の結果が変わります。シードが公開済みのため、玉の順番が知られているおそれがあります。',
  askRewind:
    'この端末では{count}個目まで進んでいた抽選が、ファイルでは{saved}個目までです。再開すると、同じ玉がもう一度出ることがあります。',
  resumeAnyway: 'それでも再開する',
  olderFile:
    'そのファイルは、この抽選の古い状態のものです。再開すると結果が巻き戻り、同じ玉がもう一度出てしまうため、何も変更しませんでした。',
  startOver: '最初からやり直す',
  askStartOver:
    '最初からやり直しますか？ この抽選と結果（{count}件）はこの端末から消え、玉はすべて戻ります。結果を残すには「残りで続ける」を選んでください。',
  askStartGameOver:
    '最初からやり直しますか？ このゲームと出た番号（{count}件）は、この端末から消えます。残すには「次のゲームへ」を選んでください。',
  drawColumn: '回',
  numberColumn: '番号',
  awardColumn: '賞',
  resultColumn: '結果',
  voidColumn: '無効',
  timeColumn: '日時',
  mixColumn: '混ぜた値',
  drawnAsColumn: '抽選時の名称',
  formerName: '第{number}回での名称は「{name}」です。',
  prizeTotalColumn: 'この景品の合計',
  totals: '集計',
  prizeColumn: '景品',
  wonColumn: '当選数',
  sumRow: '合計',
  codes: 'コード',

  // Storage
  storageBlocked:
    'ブラウザがこのページの保存領域を使えないようにしています。結果が失われるおそれがあるため、玉は出しません。サイトデータを許可するか、別のブラウザで開いてください。',
  storageFull:
    '端末の空き容量が足りないため、玉は出さず、何も変更していません。空き容量を増やすか、抽選をファイルに保存して別の端末で再開してください。',
  unreadable: 'この端末に保存されている抽選を開けません。{cause}',
  askUnreadable: '開けなかった抽選を置き換えますか？ 先にファイルに保存することもできます。',
  behind: '別のタブで抽選が進んでいました。このタブは何も変更せず、最新の状態に合わせました。',
  offline: '✓ この端末では、ネットワークがなくてもこのページを開けます。',

  // Fairness, and checking a record
  fairHeading: '公平なの？',
  fairHow:
    '当たりを決めるのはシャッフルで、ガラポンはそれを見せる役です。最初の玉の前に、秘密の乱数（シード）で偏りなく順番を決め、玉には外に出るときに色がつきます。終了時にシードを公開するので、誰でも同じシャッフルを再現できます。',
  fairLimits:
    '証明できないこと：端末を持つ人は順番を知ることができます。また、無効にした理由が正しいかどうかは、コードでは分かりません。',
  check: '記録を検証する',
  noRecord: '抽選の記録ファイルを選ぶか、ここにドロップしてください。',
  publishedLabel: '最初の玉の前に見た封印コード',
  publishedSealLabel: '終了時に見た終了コード',
  passed: '✓ 検証できました。結果は封印コードのとおりで、記録は終了時から変わっていません。',
  unsealed:
    '封印コードとの一致だけを検証できました。終了コードがないと、無効の印の付け替えや、結果の追加・切り捨てがないことまでは分かりません。',
  caution:
    '⚠ 注意：結果は記録のとおりですが、混ぜた値が数字だけではありません。見た目が同じ別の値では当選者が変わるため、主催者が選べた可能性があります。',
  typo: 'まだ検証できていません。打ち間違いのようです。{code}の{group}番目のまとまりの{place}文字目を、写真と見比べてください。下は記録にあるコードで、違う箇所に印をつけています。',
  edited: '記録が、その中に書かれた終了コードと合いません。抽選のあとで書き換えられています。',
  consistent:
    '記録の中身に矛盾はありません。ただし、丸ごと作り直した記録でも同じ結果になります。最初に見た封印コードを入力して、検証を完了してください。',
  failed: '✗ 検証できませんでした。{reason}',
  facts: '見ていた内容と比べてください。出た玉は{balls}個中{drawn}個、無効は{voided}件です。',
};
