# Copy this to .github/workflows/bedside.yml. It expects suite.yaml, and baseline.json saved from a
# run that you trust: bedside run suite.yaml --json > baseline.json
name: Bedside

on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  examine:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"

      # Set the variable to wherever you keep Bedside: a path, a wheel or a git+https address.
      - name: Install Bedside
        env:
          SOURCE: ${{ vars.BEDSIDE_SOURCE }}
        run: pip install "$SOURCE"

      # Start your agent here, unless suite.yaml points at a staging server.

      - name: Run the suite
        env:
          # Leave these three unset to use the embedded model.
          BEDSIDE_MODEL: ${{ vars.BEDSIDE_MODEL }}
          BEDSIDE_MODEL_URL: ${{ vars.BEDSIDE_MODEL_URL }}
          BEDSIDE_MODEL_KEY: ${{ secrets.BEDSIDE_MODEL_KEY }}
        run: >-
          bedside run suite.yaml --baseline baseline.json
          --junit reports/junit.xml --html reports/report.html --markdown reports/summary.md

      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('reports/summary.md') != '' }}
        run: cat reports/summary.md >> "$GITHUB_STEP_SUMMARY"

      # A pull request from a fork has no right to comment.
      - name: Comment on the pull request
        if: ${{ !cancelled() && hashFiles('reports/summary.md') != '' && !github.event.pull_request.head.repo.fork }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: gh pr comment "$NUMBER" --body-file reports/summary.md --edit-last --create-if-none

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: bedside-reports
          path: reports
