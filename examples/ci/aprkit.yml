# Reviews each pull request, and proposes a repair when the tests fail. In your own repository,
# `uses: ./` becomes `uses: OWNER/aprkit@TAG`, with the repository and release that you trust.
name: Tests
on: pull_request
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0  # The review needs the merge base.
          persist-credentials: false
      - id: tests
        run: cmake -S . -B build && cmake --build build && ctest --test-dir build
      - name: Review the change
        uses: ./
        with:
          fail-on: suspect
      - name: Propose a repair
        if: failure() && steps.tests.outcome == 'failure'
        uses: ./
        with:
          command: repair
          arguments: --budget=5m
