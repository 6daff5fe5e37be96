// The strings for sharing: links, replays, files, the embed dialog and clips.
export default {
  share: 'Share',
  embed: 'Embed',
  code: 'Edit as code',
  save: 'Save scene',
  open: 'Open scene',
  close: 'Close',

  'share.what': 'What to share',
  'share.input': 'Replay',
  'share.input.about': 'What you did, exactly as it happened. It starts just before, at {time}.',
  'share.moment': 'Replay from this moment',
  'share.moment.about': 'It starts at {time}, where the timeline stands.',
  'share.moment.how': 'Move the timeline back to pick where it starts.',
  'share.scene': 'Scene only',
  'share.scene.about': 'Your present settings, running from the start.',
  'share.copy': 'Copy link',
  'share.save': 'Save as a file',
  'share.saved': 'Saved. Whoever gets the file can drop it on this page.',
  'share.tooLong': 'This is too long for a link. Save it as a file, and send that.',
  'replay.slow':
    'Whoever opens this will wait about {seconds} s on a device like yours, while the run is computed up to {time}.',

  'link.title': 'Link to share',
  'link.copied': 'Link copied. It plays this scene from the start.',
  'link.copiedReplay': 'Link copied. It replays what you did.',
  'link.copiedSketch': 'Link copied. It opens this sketch, running and ready to change.',
  'link.copiedLocal':
    'Link copied. This address is local, so it opens only on this computer or its network.',
  'link.copiedWithError': 'Link copied, but whoever opens it will get this error too. {error}',
  'link.manual': 'This browser did not let the page copy the link. It is selected for you to copy.',
  'link.savedInstead':
    'This scene’s paths and labels are more than a link can hold, so it was saved as a file to send instead.',
  'link.tooLargeForCode':
    'This scene’s walls and paths are more than the 100 kB that a sketch may have.',
  'link.not-a-link': 'The part of this address after “#” is not a Garapon scene.',
  'link.too-long': 'This link is too long to be a Garapon scene.',
  'link.cut-off': 'This link is cut off: its end is missing. Try copying all of it again.',
  'link.altered': 'This link was altered: some of its characters are not the original ones.',
  'link.newer': 'This link was made with a newer version of Garapon.',
  'link.fallback': '{cause} Showing the default scene instead.',
  'link.otherEngine':
    'This link was made with another version of the engine. The settings are the same, but the motion differs.',

  'file.drop': 'Drop a scene or a replay to open it',
  'file.opened': 'Opened “{name}”.',
  'file.otherEngine':
    '“{name}” was saved with another version of the engine. The settings are the same, but the motion differs.',
  'file.several': 'Drop one file at a time.',
  'file.refused': 'Cannot open “{name}”. {cause}',
  'file.setting': 'A setting is wrong: {cause}',

  'embed.title': 'Embed in a page',
  'embed.sceneTitle': 'Garapon simulation',
  'embed.method': 'Method',
  'embed.script': 'Script',
  'embed.iframe': 'iframe',
  'embed.file': 'HTML file',
  'embed.pen': 'CodePen',
  'embed.script.about':
    'For your own site, or a blog that allows scripts. Any number of scenes on a page share one small download.',
  'embed.iframe.about': 'For a platform that strips scripts but allows frames.',
  'embed.script.sketch.about':
    'For your own site, or a blog that allows scripts. The sketch may then do all that your page may, so use an iframe for code that you have not read.',
  'embed.iframe.sketch.about':
    'Shows the result alone, shut off from your page, with a link to its code.',
  'embed.file.about':
    'One file with everything inside: this scene, the engine and its WebAssembly.\n\nIt opens with a double click and needs no server and no network. Mail it, take it to a talk on a USB stick, or upload it to any web host.',
  'embed.pen.about':
    'For Zenn, Qiita, dev.to, Medium and others that allow only CodePen. It opens this sketch, ready to change. Save the pen there, then put it in your post: Qiita takes the HTML from CodePen’s Embed button, and the others take the pen’s address.',
  'embed.replay': 'Replay from {time}',
  'embed.replayTooLong': 'This replay is too long to go into a page. Share can save it as a file.',
  'embed.preview': 'Preview',
  'embed.shape': 'Shape',
  'embed.theme': 'Colours',
  'embed.auto': 'Auto',
  'embed.light': 'Light',
  'embed.dark': 'Dark',
  'embed.site': 'Where Garapon’s files are hosted',
  'embed.local':
    'This address is local, so your readers cannot reach it. Upload {files} from the dist folder to any static host and enter that address above. The HTML file and CodePen need no host.',
  'embed.relative': 'A relative address works on pages of the same site as {files}.',
  'embed.badSite': 'Enter the web address of the folder that holds {files}.',
  'embed.tooLong': 'An iframe needs a link, and this is too large for one. The other methods work.',
  'embed.insecure': 'Pages served over https will block this http address. Use https if you can.',
  'embed.noSource':
    'Could not fetch garapon-sim.js, which goes inside. Open this page from a web server, check the connection, and open this dialog again.',
  'embed.viewportUnits':
    'This sketch uses a unit such as vw, which will measure your whole page. Use cqw to measure the embed’s width, or choose the iframe.',
  'embed.pageBody':
    'This sketch uses document.body, which will be the body of your page. Use garapon.after() to add an element to the embed, or choose the iframe.',
  'embed.noSandbox':
    'The editor blocks the network and storage, and this embed does not. If that is not the cause, correct the error first.',
  'embed.sameSandbox':
    'The iframe will have this error too. If the sketch needs the network or storage, choose another method.',
  'embed.failed': 'Cannot embed. {cause}',
  'embed.code': 'Code',
  'embed.copy': 'Copy code',
  'embed.copied': 'Copied.',
  'embed.copyByHand': 'The browser refused. The code is selected for you to copy.',
  'embed.download': 'Download HTML file',
  'embed.openPen': 'Open in CodePen',

  'pen.description': 'A lottery drum and a boid flock, simulated in Rust and WebAssembly.',
  'pen.engine': 'Garapon (MIT licence), with its WebAssembly inside. Your code is in the JS pane.',

  'sketch.title': 'The sketch’s result',
  'sketch.invite': 'Change a number and watch. Units are pixels and seconds.',
  'sketch.ballRadius': 'without this line, more balls shrink to fit',
  'sketch.fit': 'keeps walls and goals in view',
  'sketch.replay': 'A scene, and all that was done to it. Touch the picture to take over.',
  'sketch.see': 'See the code',
  'sketch.error': 'The sketch has an error.\n{message}',
  'sketch.errorOnLine': 'The sketch has an error on line {line}.\n{message}',
  'sketch.leftOut':
    'Only the simulation’s canvas is saved. The other elements that the sketch adds are left out.',
  'sketch.leftOutText':
    'Only the simulation’s canvas is saved. The other elements that the sketch adds are left out, including the text “{quote}”.',

  'picture.savedWithError': 'Picture saved. {error}',
  'picture.failed': 'Cannot save a picture. {cause}',

  starters: 'Open a sketch',

  'clip.title': 'Record a clip',
  'clip.format': 'Format',
  'clip.gif': 'GIF',
  'clip.gif.about': '{size}, {fps} frames a second. For Zenn, Qiita and chat.',
  'clip.gif.aboutSound': '{size}, {fps} frames a second. A GIF is silent: choose MP4 for sound.',
  'clip.mp4': 'MP4',
  'clip.mp4.about': '{size}, {fps} frames a second. For social sites and slides.',
  'clip.mp4.aboutSound': '{size}, {fps} frames a second, with sound.',
  'clip.shape': 'Shape',
  'clip.wide': 'Wide',
  'clip.square': 'Square',
  'clip.tall': 'Tall',
  'clip.start': 'From',
  'clip.now': 'This moment',
  'clip.beginning': 'The start',
  'clip.last': 'The last seconds',
  'clip.range': 'A range',
  'clip.times': '{from}–{to}',
  'clip.seeking': 'Going there…',
  'clip.length': 'Length',
  'clip.seconds': '{seconds} s',
  'clip.record': 'Record',
  'clip.cancel': 'Cancel',
  'clip.recording': 'Recording',
  'clip.cancelled': 'Cancelled. Nothing was saved.',
  'clip.saved': 'Saved {name}: {size} MB.',
  'clip.failed': 'Cannot record. {cause}',
  'clip.cropped': 'The picture is cropped to the shape of the clip.',
  'clip.cannotEncode': 'This browser cannot make an MP4 of this size. Try another shape, or a GIF.',
  'clip.opus':
    'This browser saves the sound as Opus, which some sites and players refuse. They need AAC, and this browser cannot encode it.',
  'clip.noAudio': 'This browser cannot encode sound, so the clip will be silent.',
  'clip.noVideo':
    'There is no video encoder here: MP4 needs a recent browser and an https address. You can record a GIF.',
};
