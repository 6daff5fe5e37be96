export default {
  // The page
  title: '大抽選会 · ガラポン',
  heading: '大抽選会',
  otherPages: 'ほかのページ',
  playground: 'あそぶ',
  learn: 'しくみ',
  otherLanguage: 'English',
  mute: '消音',
  fullscreen: '全画面',
  close: '閉じる',
  cancel: 'キャンセル',
  chooseFile: 'ファイルを選ぶ',
  showMore: '続きを表示（残り{count}件）',

  // Setting up
  prizes: '景品',
  importPrizes: '読み込み・貼り付け',
  importNames: '名簿で抽選',
  useExample: '見本',
  addPrize: '＋ 景品を追加',
  nameOf: '{number}番目の景品の名前',
  countOf: '{number}番目の景品の本数',
  colorOf: '{number}番目の景品の色',
  remove: '{number}番目の景品を削除',
  needsCount: '{entry}番目の景品：本数を0以上の整数で入力してください。',
  total: '玉は全部で{count}個',
  start: '抽選をはじめる',
  askExample: 'いまのリストを見本に置き換えますか？',
  replace: '置き換える',
  gold: '特賞 温泉旅行',
  silver: '1等 炊飯器',
  red: '2等 商品券',
  blue: '3等 お菓子の詰め合わせ',
  white: '参加賞 ティッシュ',

  // Importing
  importPrizesHeading: 'リストの読み込み',
  importNamesHeading: '名簿で抽選する',
  pasteLabel:
    '表計算ソフトのセルを貼り付けるか、1行に1つずつ入力するか、CSV ファイルをドロップしてください。',
  prizesSample: '特賞 温泉旅行, 1\n1等 炊飯器, 5\n参加賞 ティッシュ, 100',
  namesSample: '1人目の名前\n2人目の名前\n…',
  preview: 'プレビュー：{entries}件、玉は{balls}個',
  notes: 'このリストについての注意',
  useList: 'このリストを使う',
  importLocked:
    'はじめた抽選の景品は変えられません。このリストを使うには、「最初からやり直す」を選んでください。',

  // The stage
  drum: 'ハンドルと受け皿のついた、木のガラポン抽選器',
  atOnce: '1回に出す数',
  turn: 'まわす！',
  turning: 'ガラガラ…',
  empty: '玉はもうありません',
  left: '残り{count}個',
  hintSetup: '景品を決めて、「抽選をはじめる」を押してください。',
  hintTurn: 'ハンドルを回すか、ガラポンをタップするか、スペースキーを押してください。',
  hintEmpty: 'すべての玉が出ました。抽選を終了すると、記録を受け取れます。',
  hintEnded: '抽選は終了しました。ありがとうございました！',
  winner: '大当たり！',
  ballNumber: '{number}個目',
  ballNumbers: '{first}〜{last}個目',
  announce: '{number}個目、{name}。',

  // The board
  commitment: '封印コード',
  commitmentText:
    'このコードを写真に撮っておいてください。景品と秘密のシードを封印したもので、抽選のあとで誰でも不正がないか確かめられます。',
  copy: 'コピー',
  copied: 'コピーしました',
  mixLabel:
    '会場から合言葉やサイコロの目をもらって混ぜると、主催者にも順番を選べなくなります（省略可）。',
  mixIn: '混ぜる',
  mixed: '混ぜた合言葉：{values}',
  notMixed: '合言葉は混ぜられていません。',
  remaining: '残りの玉',
  noneLeft: 'ありません',
  history: 'これまでの結果',
  void: '無効にする',
  voidOf: '{number}個目（{name}）を無効にする',
  voided: '無効',
  askVoid:
    '{number}個目「{name}」を無効にしますか？ 記録には「無効」として残り、玉は戻りません。この操作は取り消せません。',

  // The organiser
  organiser: '主催者の操作',
  end: '抽選を終了する',
  askEnd:
    '抽選を終了しますか？ 秘密のシードを公開し、記録をダウンロードします。以後は玉を出すことも（残り{count}個）、結果を無効にすることもできません。',
  endedHeading: '抽選は終了しました',
  endedText:
    '記録ファイルを公開しましょう。このページにドロップすれば、最初に見た封印コードと合うかを誰でも確かめられます。',
  downloadRecord: '記録をダウンロード',
  checkOwn: 'この記録を検証する',
  exportCsv: '結果を CSV で保存',
  save: 'ファイルに保存',
  saved:
    'このファイルがあれば、別の端末でも続きから再開できます。秘密のシードを含むので、人には見せないでください。',
  resume: 'ファイルから再開',
  askResume:
    'この端末の抽選を、ファイルの抽選に置き換えますか？ いまの抽選と結果（{count}件）は、この端末から消えます。',
  olderFile:
    'そのファイルは、この抽選の古い状態のものです。再開すると結果が巻き戻り、同じ玉がもう一度出てしまうため、何も変更しませんでした。',
  startOver: '最初からやり直す',
  askStartOver:
    '最初からやり直しますか？ この抽選と結果（{count}件）は、この端末から消えます。景品のリストは残ります。',
  csvNumber: '番号',
  csvResult: '結果',
  csvVoid: '無効',

  // Storage
  storageBlocked:
    'ブラウザがこのページの保存領域を使えないようにしています。結果が失われるおそれがあるため、玉は出しません。サイトデータを許可するか、別のブラウザで開いてください。',
  storageFull:
    '端末の空き容量が足りないため、玉は出さず、何も変更していません。空き容量を増やすか、抽選をファイルに保存して別の端末で再開してください。',
  unreadable: 'この端末に保存されている抽選を開けません。{cause}',
  askUnreadable: '開けなかった抽選を置き換えますか？ 先にファイルに保存することもできます。',
  behind: '別のタブで抽選が進んでいました。このタブは何も変更せず、最新の状態に合わせました。',

  // Fairness
  fairHeading: '公平なの？',
  fairHow:
    '当たりを決めるのはシャッフルで、ガラポンはそれを見せる役です。最初の玉の前に、秘密の乱数（シード）で偏りなく順番を決め、玉には外に出るときに色がつきます。終了時にシードを公開するので、誰でも同じシャッフルを再現できます。',
  fairLimits:
    '証明できないこと：端末を持つ人は順番を知ることができます。また、記録の最後の結果が切り捨てられていないことや、無効の印が正しいことは、記録だけでは分かりません。',
  check: '記録を検証する',
  noRecord: '抽選の記録ファイルを選ぶか、ここにドロップしてください。',
  publishedLabel: '最初の玉の前に見た封印コード',
  passed: '✓ 検証できました。結果は、入力した封印コードのとおりです。',
  consistent:
    '記録の中身に矛盾はありません。ただし、丸ごと作り直した記録でも同じ結果になります。最初に見た封印コードを入力して、検証を完了してください。',
  failed: '✗ 検証できませんでした。{reason}',
  facts: '見ていた内容と比べてください。出た玉は{balls}個中{drawn}個、無効は{voided}件です。',
};
