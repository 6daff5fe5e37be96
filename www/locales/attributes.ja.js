// The Japanese for attributes.en.js, with the same keys.
export default {
  sceneTooLong: 'scene が長すぎます。上限は{most}文字です。',
  sceneSyntax: 'scene がJSONとして正しくありません。かっこ、カンマ、引用符を確かめてください。',
  sceneAsText:
    'scene に渡したオブジェクトが、属性として文字列に変わってしまいました。要素を表示する前に garapon-sim.js を読み込むか、JSON.stringify(scene) を渡してください。',
  sceneTooLarge: 'このリンクは展開すると大きすぎます。シーンは{limit} kBまでです。',
  notSceneFile: 'このリンクの中身は、シーンのファイルではありません。',
  startPastEnd: 'このリプレイは{length}ステップまでなので、{step}ステップ目からは始められません。',
  selector: 'avoid が {found} になっています。CSSセレクターにしてください。',
  notReady: 'シーンは whenReady() か ready イベントを待ってから読み込んでください。',
};
