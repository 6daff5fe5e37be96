// The prize-draw page's strings in English. The library's errors are in draw.problems.en.js.
export default {
  // The page
  title: 'Lucky Draw · Garapon',
  heading: 'Lucky Draw',
  otherLanguage: '日本語',
  mute: 'Mute',
  fullscreen: 'Full screen',
  close: 'Close',
  cancel: 'Cancel',
  chooseFile: 'Choose a file',
  showMore: 'Show more ({count} left)',
  andMore: 'and {count} more',
  none: 'None',

  // Setting up
  prizes: 'Prizes',
  names: 'Names',
  awards: 'Awards',
  inTheDrum: 'In the drum',
  importPrizes: 'Import prizes',
  importNames: 'Draw names',
  importAwards: 'Import awards',
  bingo75: 'Bingo 75',
  bingo90: 'Bingo 90',
  useExample: 'Example',
  addPrize: '+ Add a prize or name',
  addAward: '+ Add an award',
  awardsText: 'Optional: what the names in the drum can win.',
  awardsTotal: 'Drawn from the top down. Winners in all: {count}',
  awardsAllWon: 'No award has a place left, so names will be drawn without an award.',
  nthPrize: 'prize {number}',
  nthAward: 'award {number}',
  samplePrize: 'Prize or name',
  sampleAward: 'Award',
  nameOf: 'Name of {what}',
  countOf: 'Count of {what}',
  colorOf: 'Colour of {what}',
  bellOf: 'Ring the bell for {what}',
  removeOf: 'Remove {what}',
  removed: 'Removed “{name}”.',
  undo: 'Undo',
  needsCount: 'Prize {entry} needs a count: a whole number of 0 or more.',
  total: 'Balls in the drum: {count}',
  start: 'Start the draw',
  leftOut: 'Left out, already drawn: {count}',
  ballsLeftOut: '× {count}',
  putBack: 'Put back',
  putBackOf: 'Put back {name}',
  putAllBack: 'Put all back',
  unmatched:
    'Drawn earlier, but not found in the imported list ({count}). If one of these is now spelt differently, remove that row, or they could be drawn again.',
  askReturned: 'Already drawn in this event, but in the drum again ({count}). Leave these out?',
  askRestocked:
    'These were already drawn in this event, and the list has them again. Leave them out if it is a corrected list, or keep them if they are new stock.',
  askNoPlaceLeft: 'Without them, no award has a place left, so names are drawn without an award.',
  askPutBack: 'Already drawn, and put back by you, so they can be drawn again ({count}):',
  askOtherBalls:
    'These names were drawn before and can be drawn again, because of another ticket or a namesake ({count}):',
  leaveOutAndStart: 'Leave out and start',
  keepAndStart: 'Keep and start',
  askReplace: 'Replace what you have entered? Rows that would be removed: {count}.',
  askTooFew:
    'The awards have {places} places, but the drum has only {balls} balls, so the last places will stay empty. Start anyway?',
  listChanged:
    'The list was changed in another tab. This is how it stands now; look it over before you go on.',
  replace: 'Replace',
  gold: 'Grand prize: Spa trip',
  silver: '1st prize: Rice cooker',
  red: '2nd prize: Gift voucher',
  blue: '3rd prize: Sweets',
  white: 'Pocket tissues',
  look: 'Title and logo',
  eventTitle: 'The event’s title',
  chooseLogo: 'Choose a logo',
  removeLogo: 'Remove the logo',
  badLogo: 'This browser cannot read that file as a picture. Use a PNG, JPEG or SVG.',
  logoTooLarge:
    'That picture is {width} × {height} pixels, and a logo can have at most {megapixels} megapixels. Use a smaller copy.',

  // The stage: the drum, its button and the results over it
  drum: 'A wooden lottery drum with a crank, a chute and a tray',
  atOnce: 'At once',
  turn: 'Turn!',
  turning: 'Rattle, rattle…',
  empty: 'The drum is empty',
  allWon: 'Every award is won',
  nextAward: 'Next',
  nowDrawing: 'Now drawing',
  places: '× {count}',
  left: '{count} left',
  hintSetup: 'Fill the drum, then press “Start the draw”.',
  hintTurn: 'Turn the crank, tap the drum or press Space.',
  hintOwed: 'Void results to be replaced by the next turn: {count}.',
  hintEmpty: 'End the draw to get its record.',
  hintEnded: 'The draw has ended. Thank you for playing!',
  winner: 'Winner!',
  ballNumber: 'No. {number}',
  ballNumbers: 'Nos. {first}–{last}',
  announce: 'No. {number}: {name}.',
  announceAward: '{award}: {name}.',
  pressAbsent: 'If a winner is absent, press their name.',
  replaces: '{name} replaces {replaced}',
  calls: 'Numbers called: {count}',

  // The codes, and the lists beside the stage
  commitment: 'Commitment',
  commitmentText:
    'Take a photo of this code. It seals the lists and the secret seed, so that anyone can check the draw afterwards.',
  seal: 'Closing seal',
  sealText: 'Take a photo of the closing seal. With it, any later edit of the record shows.',
  copy: 'Copy',
  copied: 'Copied',
  mixHeading: 'The audience’s number',
  mixLabel:
    'Optional: once they have seen the commitment, have them call out digits or roll dice. Then not even the organiser could have chosen the order.',
  digitsOnly:
    'The audience’s number can hold only the digits 0 to 9, since words can be written in many ways that look alike. Nothing was mixed in or drawn.',
  mixIn: 'Mix in',
  mixed: 'Mixed in: {values}',
  notMixed: 'No audience value was mixed in.',
  remaining: 'Still in the drum',
  history: 'Results',
  earlier: 'Earlier results',
  nthDraw: 'Draw {number}',
  void: 'Void',
  voidOf: 'Void No. {number}: {name}',
  voided: 'void',
  askVoid:
    'Void No. {number}, “{name}”? It stays in the record, marked void, and the ball does not go back. This cannot be undone.',
  absent: 'Absent: draw again',
  absentOf: 'Absent: draw again for No. {number}, {name}',
  askAbsent:
    'Draw another winner of “{award}” in place of {name}? No. {number} stays in the record, marked void, and that ball does not go back. This cannot be undone.',
  markAbsent: 'Mark as absent',
  markAbsentOf: 'Mark as absent: No. {number}, {name}',
  askNobodyLeft:
    'Nobody is left in the drum to win “{award}” in place of {name}. Mark them as absent anyway? No. {number} stays in the record, marked void, and the place stays empty. This cannot be undone.',

  // The organiser's buttons and the exported files
  organiser: 'For the organiser',
  end: 'End the draw',
  askEnd:
    'End the draw? This reveals the secret seed and downloads the record. No more balls can be drawn ({count} left), and no result can be voided.',
  endedHeading: 'The draw has ended',
  endedText:
    'Share the record. Anyone can drop it on this page and compare it with the two codes that they saw.',
  downloadRecord: 'Download the record',
  checkOwn: 'Check it now',
  goOn: 'Go on with those left',
  askGoOn:
    'End this draw, download its record, and open the next with the balls that are left ({count})? You can correct or restock the lists first. The results so far stay in view and in the exports, but can no longer be voided.',
  nextGame: 'Next game',
  askNextGame:
    'End this game, download its record, and set up the next with every number? This game’s calls stay in view and in the exports.',
  newEvent: 'Clear these results',
  askNewEvent: 'Remove the earlier results ({count}) from this device, to begin a new event?',
  exportCsv: 'As CSV',
  exportXlsx: 'Results as .xlsx',
  print: 'Print',
  save: 'Save to a file',
  saved:
    'The file resumes this event on any device. During a draw it holds the secret seed, so keep it private.',
  resume: 'Resume from a file',
  askResume:
    'The file replaces the event on this device. Results that the file does not have ({count}) will be removed.',
  askLoseDraw:
    'The file replaces a draw on this device that has no results. Its lists and its commitment will be removed.',
  askLoseVoids: 'Results that are void here would count again: {count}.',
  askLoseRows:
    'Rows that you have entered and that the file does not have will be removed: {count}.',
  askLoseBranding: 'The title and logo will be replaced by the file’s own.',
  askEnded:
    'A draw in this file has already ended, and resuming would reopen it or change how it ended. Its seed was revealed, so its order may be known to anyone.',
  askRewind:
    'A draw had come to ball {count} on this device, and the file only to ball {saved}. The same balls could come again.',
  resumeAnyway: 'Resume anyway',
  olderFile:
    'That file is an earlier copy of this draw. Resuming it would undo results and draw the same balls again, so nothing was changed.',
  startOver: 'Start over',
  askStartOver:
    'Start over? This draw and its results ({count}) will be removed from this device, and every ball goes back. To keep the results, go on with those left instead.',
  askStartGameOver:
    'Start over? This game and its calls ({count}) will be removed from this device. To keep them, press “Next game” instead.',
  drawColumn: 'Draw',
  numberColumn: 'No.',
  awardColumn: 'Award',
  resultColumn: 'Result',
  voidColumn: 'Void',
  timeColumn: 'Date and time',
  mixColumn: 'Mixed in',
  drawnAsColumn: 'Drawn as',
  formerName: 'Called “{name}” in draw {number}.',
  prizeTotalColumn: 'Total for this prize',
  totals: 'Totals',
  prizeColumn: 'Prize',
  wonColumn: 'Won',
  sumRow: 'Total',
  codes: 'Codes',

  // Storage
  storageBlocked:
    'This browser blocks the page’s storage, so results could be lost and no ball will be drawn. Allow site data for this page, or use another browser.',
  storageFull:
    'This device’s storage is full, so nothing was drawn or changed. Free some space, or save the draw to a file and resume it on another device.',
  unreadable: 'The draw stored on this device cannot be opened. {cause}',
  askUnreadable: 'Replace the stored draw that cannot be opened? You can save it to a file first.',
  behind: 'The draw had moved on in another tab. This one has caught up and changed nothing.',
  offline: '✓ This page now opens on this device without a network.',

  // Fairness, and checking a record
  fairHeading: 'Is it fair?',
  fairHow:
    'A shuffle picks the winners, and the drum only displays them. Before the first ball, a secret random seed fixes an order in which every arrangement is equally likely; the balls are blank until they leave the drum. Ending the draw reveals the seed, so anyone can repeat the shuffle.',
  fairLimits:
    'What is not proved: whoever holds the device can learn the order, and no code shows that a void had a good reason.',
  check: 'Check a record',
  noRecord: 'Choose a draw’s record, or drop it here.',
  publishedLabel: 'The commitment that you saw before the first ball',
  publishedSealLabel: 'The closing seal that you saw at the end',
  passed:
    '✓ Verified. The results follow from the commitment, and the record is exactly the one that was sealed.',
  unsealed:
    'Verified against the commitment only. Without the closing seal, this does not show that no void was moved and no result added or cut off.',
  caution:
    '⚠ Caution. The results follow from the record, but its audience value is not plain digits. Values that look the same give other winners, so the organiser could have picked among them.',
  typo: 'Not verified yet: this looks like a typo. {code}, group {group}, character {place}: compare it with your photo. The record’s own code is below, with the differences marked.',
  edited: 'The record does not match its own closing seal: it was edited after the draw.',
  consistent:
    'The record agrees with itself, but so would a forged one. Enter the commitment that you saw to finish the check.',
  failed: '✗ Not verified. {reason}',
  facts: 'Compare with what you saw. Balls drawn: {drawn} of {balls}. Void: {voided}.',
};
