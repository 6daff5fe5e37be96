name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    # It has rustup, Chrome and Firefox. The tests install the rest.
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run test:long
        env:
          # Ubuntu lets the installed Chrome make its sandbox, but not the runner's Chromium.
          CHROMIUM_PATH: /usr/bin/google-chrome
