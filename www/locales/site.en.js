// The names of the site's pages, by the names of their files.
export default {
  pages: 'Pages',
  index: 'Playground',
  code: 'Code',
  learn: 'How it works',
  draw: 'Prize draw',
};
