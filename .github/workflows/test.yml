name: Test

on:
  push:
  pull_request:
  # A new Rust release can break the build while nothing here changes.
  schedule:
    - cron: "17 3 * * 1"

permissions:
  contents: read

jobs:
  # Every lint and test, on a pinned Rust, so that a new release's lints never fail a change.
  test:
    # The runner has rustup, Chrome and Firefox. The tests install the rest.
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      # Keep this equal to LINTED_RUST in scripts/test/jobs.js.
      RUSTUP_TOOLCHAIN: 1.100.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: npm run test:long
        env:
          # Ubuntu lets the installed Chrome make its sandbox, but not the runner's Chromium.
          CHROMIUM_PATH: /usr/bin/google-chrome

  # The build on the oldest supported Rust and on the latest. The Node tests check the motion's
  # hashes, the element's size, and that the rewrites of the wasm found their functions.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        rust: ["1.90.0", stable]
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: npm test -- build node
