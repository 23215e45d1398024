name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: make test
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
