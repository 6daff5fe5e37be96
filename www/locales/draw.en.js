export default {
  // The page
  title: 'Lucky Draw · Garapon',
  heading: 'Lucky Draw',
  otherPages: 'Other pages',
  playground: 'Playground',
  learn: 'How it works',
  otherLanguage: '日本語',
  mute: 'Mute',
  fullscreen: 'Full screen',
  close: 'Close',
  cancel: 'Cancel',
  chooseFile: 'Choose a file',
  showMore: 'Show more ({count} left)',

  // Setting up
  prizes: 'Prizes',
  importPrizes: 'Import or paste',
  importNames: 'Draw names',
  useExample: 'Example',
  addPrize: '+ Add a prize',
  nameOf: 'Name of prize {number}',
  countOf: 'Count of prize {number}',
  colorOf: 'Colour of prize {number}',
  remove: 'Remove prize {number}',
  needsCount: 'Prize {entry} needs a count: a whole number of 0 or more.',
  total: 'Balls in the drum: {count}',
  start: 'Start the draw',
  askExample: 'Replace your list with the example?',
  replace: 'Replace',
  gold: 'Grand prize: Spa trip',
  silver: '1st prize: Rice cooker',
  red: '2nd prize: Gift voucher',
  blue: '3rd prize: Sweets',
  white: 'Pocket tissues',

  // Importing
  importPrizesHeading: 'Import a list',
  importNamesHeading: 'Draw from a list of names',
  pasteLabel: 'Paste cells from a spreadsheet, type one a line, or drop a CSV file.',
  prizesSample: 'Hot-spring trip, 1\nRice cooker, 5\nPocket tissues, 100',
  namesSample: 'First name\nSecond name\n…',
  preview: 'Preview. Entries: {entries}. Balls: {balls}.',
  notes: 'Notes on this list',
  useList: 'Use this list',
  importLocked:
    'The prizes of a draw cannot change once it has started. Start over to use this list.',

  // The stage
  drum: 'A wooden lottery drum with a crank, a chute and a tray',
  atOnce: 'At once',
  turn: 'Turn!',
  turning: 'Rattle, rattle…',
  empty: 'The drum is empty',
  left: '{count} left',
  hintSetup: 'Set up the prizes, then press “Start the draw”.',
  hintTurn: 'Drag the crank, tap the drum or press Space.',
  hintEmpty: 'Every ball has been drawn. End the draw to get its record.',
  hintEnded: 'The draw has ended. Thank you for playing!',
  winner: 'Winner!',
  ballNumber: 'No. {number}',
  ballNumbers: 'Nos. {first}–{last}',
  announce: 'No. {number}: {name}.',

  // The board
  commitment: 'Commitment',
  commitmentText:
    'Take a photo of this code. It seals the prizes and the secret seed, so that anyone can check the draw afterwards.',
  copy: 'Copy',
  copied: 'Copied',
  mixLabel:
    'Optional: have the audience pick a word or roll dice, so that not even the organiser could have chosen the order.',
  mixIn: 'Mix in',
  mixed: 'Mixed in: {values}',
  notMixed: 'No audience value was mixed in.',
  remaining: 'Still in the drum',
  noneLeft: 'None',
  history: 'Results',
  void: 'Void',
  voidOf: 'Void No. {number}: {name}',
  voided: 'void',
  askVoid:
    'Void No. {number}, “{name}”? It stays in the record, marked void, and the ball does not go back. This cannot be undone.',

  // The organiser
  organiser: 'For the organiser',
  end: 'End the draw',
  askEnd:
    'End the draw? This reveals the secret seed and downloads the record. No more balls can be drawn ({count} left), and no result can be voided.',
  endedHeading: 'The draw has ended',
  endedText:
    'Share the record. Anyone can drop it on this page and compare it with the commitment that they saw.',
  downloadRecord: 'Download the record',
  checkOwn: 'Check it now',
  exportCsv: 'Results as CSV',
  save: 'Save to a file',
  saved: 'The file resumes this draw on any device. It holds the secret seed, so keep it private.',
  resume: 'Resume from a file',
  askResume:
    'Replace the draw on this device with the one in the file? The present draw and its results ({count}) will be removed from this device.',
  olderFile:
    'That file is an earlier copy of this draw. Resuming it would undo results and draw the same balls again, so nothing was changed.',
  startOver: 'Start over',
  askStartOver:
    'Start over? This draw and its results ({count}) will be removed from this device. The prize list stays.',
  csvNumber: 'No.',
  csvResult: 'Result',
  csvVoid: 'Void',

  // Storage
  storageBlocked:
    'This browser blocks the page’s storage, so results could be lost and no ball will be drawn. Allow site data for this page, or use another browser.',
  storageFull:
    'This device’s storage is full, so nothing was drawn or changed. Free some space, or save the draw to a file and resume it on another device.',
  unreadable: 'The draw stored on this device cannot be opened. {cause}',
  askUnreadable: 'Replace the stored draw that cannot be opened? You can save it to a file first.',
  behind: 'The draw had moved on in another tab. This one has caught up and changed nothing.',

  // Fairness
  fairHeading: 'Is it fair?',
  fairHow:
    'The shuffle chooses and the drum shows. Before the first ball, a secret random seed fixes an order in which every arrangement is equally likely; the balls are blank until they leave the drum. Ending the draw reveals the seed, so anyone can repeat the shuffle.',
  fairLimits:
    'What is not proved: whoever holds the device can learn the order, and a record cannot show that its last results were cut off or that its void marks are true.',
  check: 'Check a record',
  noRecord: 'Choose a draw’s record, or drop it here.',
  publishedLabel: 'The commitment that you saw before the first ball',
  passed: '✓ Verified. The results follow from the commitment that you entered.',
  consistent:
    'The record agrees with itself, but so would a forged one. Enter the commitment that you saw to finish the check.',
  failed: '✗ Not verified. {reason}',
  facts: 'Compare with what you saw. Balls drawn: {drawn} of {balls}. Void: {voided}.',
};
