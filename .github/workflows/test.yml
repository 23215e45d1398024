name: Test

on:
  pull_request:
  workflow_call:
  schedule:
    - cron: "17 3 * * 1"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # The tests run the older releases, which they take from the history.
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: make ${{ github.event_name == 'schedule' && 'test-thorough' || 'test' }}
      - run: make wheel
      # The site comes out of the wheel, so the two cannot differ.
      - name: Write the site from the wheel
        run: |
          python -m venv "$RUNNER_TEMP/installed"
          "$RUNNER_TEMP/installed/bin/pip" install --quiet dist/*.whl
          "$RUNNER_TEMP/installed/bin/minesweeper" build "$RUNNER_TEMP/site"
          cd "$RUNNER_TEMP/site"
          zip -qr "$GITHUB_WORKSPACE/dist/minesweeper-site.zip" .
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
          if-no-files-found: error
