name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      MAZEKIT_CHROMIUM: google-chrome # the runner has it, and Ubuntu's chromium is a snap
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11" # the oldest; environment.yml brings the newest
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
