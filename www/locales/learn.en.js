// The article's strings in English. Its prose may use the markup that pages/learn/prose.js reads:
// **strong**, *v* for a one-letter variable, _a title_, [a link](https://…) and {aMeasuredFact}.
export default {
  pageTitle: 'The art of not looking · Garapon',
  playground: 'Playground',
  prizeDraw: 'Prize draw',
  otherLanguage: '日本語',
  unsupported:
    'The figures cannot run in this browser, because they need WebAssembly SIMD. Chrome 108, Firefox 113, Safari 16.4 and later have it. You can still read the text, without its measured numbers.',
  failed: 'The figures could not start. You can still read the text. ({cause})',

  title: 'The art of not looking',
  standfirst: 'Why a drum full of balls and a sky full of birds can run so fast in your browser',
  festivalLabel: 'A wooden lottery drum turns on its stand, and a flock streams over it.',
  festivalCaption: 'Turn the crank, throw a ball, or press on the sky to call the birds.',
  intro1:
    'This is a _garapon_, the lottery drum of Japanese shopping streets. It holds {festivalBalls} balls, and {festivalBoids} birds fly over it. Moving them all one step forward takes your device {festivalTime}.',
  intro2:
    'Moving things is the easy part. What gets expensive is asking, again and again, **what is near me?** This article is about asking less often without getting a wrong answer. Every figure runs the real engine, and every cost that you read, in the text too, is measured in your browser.',

  wallTitle: 'One ball, one wall',
  wall1:
    'A ball needs to know two things about a wall. One is its direction: the **normal** *n*, an arrow of length 1 that points straight into it. The other is the **distance** from the ball’s centre, measured along that arrow. Divide the distance by the ball’s radius *r*, and one number, *t*, tells the whole story.',
  probeLabel: 'A ball near a sloping wall, with the wall’s normal and the distance between them.',
  probeCaption: 'Drag the ball into the wall, or focus it and use the arrow keys.',
  ballHandle: 'The ball. The arrow keys move it.',
  distance: 'distance',
  radius: 'radius',
  ratio: 't = distance / radius',
  verdict: 'The ball is',
  clear: 'clear',
  overlapping: 'in the wall',
  wall2:
    'A simulation moves in jumps, so a ball can land a little way inside the wall. Three moves put its position *p* and its velocity *v* right.',
  detect: '**Detect.** The centre is less than one radius from the wall.',
  correct: '**Correct.** Step back along the normal until the ball just touches.',
  reflect: '**Reflect.** Turn round the part of the velocity that runs into the wall.',
  responseLabel: 'A ball sunk in a wall is moved out along the normal, and its velocity reflected.',
  responseCaption:
    'The outline is where the ball landed, and the solid ball is where the engine puts it. Drag it deeper. The **restitution** *e* is the share of its speed into the wall that it gets back.',
  restitution: 'Restitution',
  pushedBack: 'Moved back',
  speedIn: 'Speed into the wall',
  noImpact: 'no impact',
  speedOut: 'Speed out of it',
  wall3:
    'The engine’s solver sees most impacts coming and stops the ball in time, but every step ends with these three moves, so no ball ever escapes. They will not change from here on. All that changes is how we find *n* and the distance. Finding them once is one **test**.',

  sidesTitle: 'Every side has a price',
  sides1:
    'A drum is several walls. The plain way to find the nearest is to test them all. For {drumBalls} balls in an octagon, that comes to {octagonTests} tests.',
  edgesLabel: 'A drum of balls. Lines join one ball to every side that it is tested against.',
  edgesCaption:
    'Each yellow line is one test, for one ball. All the other balls do the same. Past 256 sides, only some lines are drawn.',
  sides: 'Sides',
  wallTests: 'Wall tests',
  testsEach: 'Tests for each ball',
  stepTime: 'Time for a step',
  sides2:
    'Now make the drum rounder. With 256 sides the same balls cost {polygonTests} tests, and they pay that at least twice a step. Past this point you can no longer see the sides being added, but the bill keeps growing. Nearly all of it is spent on walls that the ball is nowhere near.',

  roundTitle: 'Nearly a circle',
  round1:
    'If it looks like a circle, why not treat it as one? A circle’s normal points from its centre straight through the ball, so each ball needs a single test. The 256-gon drops from {polygonTests} tests to {circleTests}.',
  circleLabel: 'A drum whose balls feel a round wall. Those that sink into its sides are ringed.',
  circleCaption:
    'Take sides away. The balls still feel the circle, and ringed ones are in the wood.',
  sunkBalls: 'Balls in the wall',
  deepest: 'Deepest into the wall',
  round2:
    'The circle runs through the corners, so it is most wrong halfway along a side. In the 256-gon the gap is {polygonGap}, which nobody will see. In the octagon it is {octagonGap}: the balls roll through the wood, and no corner is left to lift them.',
  round3:
    'We can have both the speed and the truth. Try a circle first, but the one that fits **inside** the polygon: a ball within it touches nothing, and is done. For any other ball, cut the drum like a cake, one slice around each corner. The ball’s angle tells us its slice, and only the two sides that meet at that corner can be the nearest.',
  sectorLabel: 'A drum with one ball’s slice shaded and the two sides that it tests lit up.',
  sectorCaption:
    'Drag the ringed ball round the drum, or turn the drum with the arrow keys. The two sides light up only when the ball reaches the inner circle.',
  edgesWouldTake: 'Testing every side',
  round4:
    'This is the **sector** test: one test for a ball in the open and three for a ball by the wall, however many sides there are. It approximates nothing. It finds the very sides that testing them all would have found.',

  ballsTitle: 'Balls against balls',
  balls1:
    'Two balls meet much as a ball meets a wall. The normal runs from centre to centre, and they touch when the distance is less than their two radii. What is new is that both give way. They get equal and opposite kicks, so the lighter one’s speed changes more. Here a ball’s **mass** is its radius squared.',
  collisionLabel: 'A red ball strikes a blue ball at rest. Arrows show their speeds.',
  collisionCaption:
    'With equal masses and a restitution of 1, red stops dead and blue leaves with all its speed.',
  massRatio: 'Mass, red : blue',
  redAfter: 'Red, afterwards',
  blueAfter: 'Blue, afterwards',
  momentumKept: 'Momentum kept',
  energyKept: 'Energy kept',
  balls2:
    'Momentum always survives. Energy survives only at a restitution of 1; at 0 the two balls travel on together.',
  balls3:
    'The hard part is knowing **which** balls meet. Testing all pairs of *N* balls takes *N*(*N* − 1)/2 tests. Our {drumBalls} balls need {fewPairs}. Ten times as many balls need {manyPairs}, about a hundred times as many tests.',
  pairsLabel: 'A drum of balls. Lines join one ball to those that it is tested against.',
  pairsCaption:
    'Add balls and watch the tests for each ball. Then switch to the grid. In a crowd, only some lines are drawn.',
  ballCount: 'Balls',
  search: 'Search',
  pairTests: 'Pair tests',
  balls4:
    'However full the drum gets, a ball has room to touch only a handful of others. The grid makes use of that. To see how, let us look at a crowd with the same problem and more elbow room.',

  flockTitle: 'Three rules make a flock',
  flock1:
    'A flock has no leader. In 1986 Craig Reynolds showed that it does not need one: each of his “boids” sees only the birds close by, and steers by three rules.',
  rulesLabel: 'A flock, coloured by heading. One bird is joined to the neighbours that it sees.',
  rulesCaption:
    'The marked bird keeps away from those in its inner circle, and follows those in the outer one. Birds that fly the same way have the same colour.',
  separation: 'Separation',
  separationHint: 'Steer away from birds that are too close.',
  alignment: 'Alignment',
  alignmentHint: 'Fly the way your neighbours fly.',
  cohesion: 'Cohesion',
  cohesionHint: 'Head for the middle of your neighbours.',
  neighborsEach: 'Neighbours for each bird',
  agreement: 'Agreement on a heading',
  scatter: 'Scatter the birds',
  flock2:
    'Without separation the birds collapse into knots. Without alignment they mill about like midges. Without cohesion they spread into a thin sheet.',

  goalsTitle: 'One subtraction, any behaviour',
  goals1:
    'How does a wish become a turn? The bird works out the velocity that it would like to have, and takes away the one that it has. **Steering is desired velocity less velocity.** The three rules do this, and so does every other behaviour. They differ only in what they desire.',
  goalsLabel:
    'A few birds with one goal. Arrows on one show its velocity, its desired velocity, and the steering between them.',
  goalHandle: 'The goal. The arrow keys move it.',
  behaviour: 'Behaviour',
  seek: 'Seek',
  flee: 'Flee',
  arrive: 'Arrive',
  wander: 'Wander',
  flow: 'Flow',
  path: 'Path',
  arrowVelocity: 'velocity',
  arrowDesired: 'desired',
  arrowSteering: 'steering',
  goalsCaption:
    'Choose a behaviour, and drag its mark. The red arrow always runs from the tip of the velocity to the tip of the desired one.',
  goals2:
    'A seeker always wants full speed and can turn only so hard, so it overshoots and comes round again. One that arrives wants less the nearer it is, and stops. Goals like these are cheap, since they need no neighbours. The three rules do, and all begin with the same question, which every bird asks at every step.',

  latticeTitle: 'Who is my neighbour?',
  lattice1:
    'A bird could measure its distance to every other bird. That makes *N*(*N* − 1) tests, twice as many as for balls, because one test settles a collision for both balls, while each bird looks for itself. Or we could lay a lattice over the sky and drop each bird into the bin beneath it, which takes no comparing at all: divide its position by the size of a cell. This is **bin-lattice subdivision**. Below, one and the same flock is searched in three ways.',
  searchLabel: '{method}: the flock, with the cells that one bird searches shaded.',
  searchesCaption:
    'The marked bird searches the shaded area. Lines go to the neighbours that it finds, and **rings mark those that it misses**. Click or tap any bird to follow it.',
  neighborTests: 'Distance tests',
  birdFinds: 'This bird finds',
  birdMisses: 'This bird misses',
  flockMisses: 'The flock misses',
  anotherBird: 'Follow another bird',
  lattice2:
    'Looking only in your own cell is the cheapest, and it is wrong. A bird just across the border may be the closest of all, and it goes unseen.',
  lattice3:
    'The cure is to make each cell at least as wide as a bird can see, and to search the 3 × 3 block around it. Wherever the bird is in the middle cell, its circle cannot leave the block, so nobody is missed. The engine keeps the birds sorted by cell, which makes the block three unbroken runs of memory, and takes the birds of a row four at a time, one SIMD instruction working for all four. The four search each other’s blocks too, so the count above is higher than nine cells alone would need.',

  crowdTitle: 'Which way is out?',
  crowd1:
    'Now put the flock on the ground, and ask it to leave a room. Heading straight for the door fails at the first dead end. The usual cure is a path search such as A*, which feels its way across a grid of points until it has joined a person to an exit. But everyone needs a search of their own, and needs another whenever a wall moves.',
  crowd2:
    'All those searches ask nearly the same question, so let us ask it once. Spread out from the exits like a ripple, and write on every point how far it is from the way out. This is a **distance field**. Now nobody searches at all. Each person reads the numbers at their feet, and walks downhill.',
  fieldLabel:
    'A room seen from above. People walk round a screen to a door, over a map of the distance to the way out.',
  screenHandle: 'The screen. The arrow keys move it.',
  fieldCaption:
    'Drag the screen, and change the number of people. Each contour joins points that are equally far from the way out. With a search each, the more searches visit a point, the larger its dot. The searches are not run: we count, from the field, the points that A* would have to visit between the exit and each person.',
  wayfinding: 'Finding the way',
  oneField: 'One field',
  searchEach: 'A search each',
  people: 'People',
  fieldPoints: 'Points in the field',
  searchPoints: 'Points for all searches',
  workRatio: 'Searches / field',
  times: '{ratio} ×',
  crowd3:
    'For one person the search wins, because it leaves most of the room alone. But searches add up, and they cover the same floor again and again. The field costs the same for a hundred people as for one, and nothing more until a wall moves. The catch is that it serves only those who want the same exits.',
  crowd4:
    'Knowing the way does not get you through the door. Birds can fly through each other, but people have bodies, and each slows down to keep a gap to the one ahead. So a door has a **capacity**. With a crowd behind it, a door 1\u00a0m wide lets {narrowDoorFlow} of these people through each second, and one 2\u00a0m wide lets through {wideDoorFlow}.',
  queueLabel: 'People come into a room on the left, and gather at one door on the right.',
  queueCaption:
    'Widen the door or let fewer in, until the queue melts away. The rates are counted over the last ten seconds, and anyone at less than half speed is waiting. When the room is full, no more come in.',
  doorWidth: 'Width of the door',
  arrivals: 'Arrivals each second',
  inflow: 'Coming in',
  outflow: 'Going out',
  waiting: 'Waiting',
  peoplePerSecond: '{rate} /s',
  crowd5:
    'No rule tells anyone to queue. Below the door’s capacity, people leave as fast as they come and hardly break their stride. Above it, the flow out stays where it is, and **the queue grows by the difference**, every second, for as long as they keep coming.',
  crowdLimits:
    '**This is a teaching model, not a tool for safety decisions.** Its people are all alike, know the whole room, and never push, fall or panic. Do not use it to plan a building, an event or an evacuation.',

  growthTitle: 'Big-O is a slope',
  growth1:
    'What matters about a method is less its cost today than how that cost **grows**. On axes where every gridline is ten times the last, growth becomes a slope. A flat line is O(1): more costs nothing. A slope of 1 is O(*N*): twice as many, twice the work. A slope of 2 is O(*N*²): twice as many, four times the work.',
  costsCaption:
    'Balls and birds are spread evenly, in a world that grows with their number. A line ends early where the next size would make this page stutter. Slopes are fitted to each line’s last five points.',
  measure: 'Measure on this device',
  measureAgain: 'Measure again',
  stop: 'Stop',
  notMeasured: 'Nothing is measured yet. It takes a few seconds.',
  measuring: 'Measuring…',
  measured: 'Done: {points} measurements.',
  stopped: 'Stopped after {points} measurements.',
  cost: 'Cost',
  time: 'Time',
  tests: 'Tests',
  wallPlot: 'Finding the wall',
  ballPlot: 'Finding other balls',
  birdPlot: 'Finding neighbours',
  birdCount: 'Birds',
  plotLabel: '{plot}: cost against count, on logarithmic axes. The numbers are in the table below.',
  slope: 'slope {slope}',
  showTable: 'The numbers as a table',
  edges: 'Every side',
  circle: 'Circle',
  sector: 'Sector',
  'all-pairs': 'All pairs',
  'own-cell': 'Own cell',
  grid: '3 × 3 grid',
  growth2:
    'Counted in tests, the slopes are clean. In time they bend at the left, where the rest of the step costs more than the search, and they wobble if your device is busy. Notice the own-cell line: its lattice is always 10 × 10, so its cells fill up, and it ends as steep as all pairs. The grid adds cells as the world grows, and each bird’s work stays the same.',
  growth3:
    'A faster computer slides these lines down. Only a better idea can tilt them, and the idea was the same each time: use where a thing is to know where not to look.',
  playgroundPitch: 'Every setting, and as many balls and birds as your device can take.',
  prizeDrawPitch: 'Put your own prizes in the drum and turn the crank.',

  creditsTitle: 'What this builds on',
  creditDrum: 'The Arai rotating lottery drum (新井式回転抽選器), better known as the garapon.',
  creditWalls: 'megeton’s article on Zenn, about that drum’s collision tests as a 256-gon.',
  creditLattice: 'kanaparty’s flock on CodePen, 群れ(2), with its bin-lattice subdivision.',
  creditBoids:
    'Craig Reynolds’ [boids](https://www.red3d.com/cwr/boids/), and Daniel Shiffman’s [The Nature of Code](https://natureofcode.com/autonomous-agents/).',
  creditWalkers:
    'The collision-free speed model of pedestrians, by Tordeux, Chraibi and Seyfried (2016).',
  creditPlot: 'The plots are drawn by [uPlot](https://github.com/leeoniya/uPlot).',

  play: 'Play',
  pause: 'Pause',
};
