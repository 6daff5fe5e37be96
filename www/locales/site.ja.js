// The Japanese for site.en.js, with the same keys.
export default {
  pages: 'ページ一覧',
  index: 'あそぶ',
  code: 'コード',
  learn: 'しくみ',
  draw: '抽選会',
};
