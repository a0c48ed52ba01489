name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# One run at a time for each branch, so that an older commit cannot deploy last.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    # Not ubuntu-latest: the names of the packages in scripts/tools.sh change between releases.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - name: Install Rust
        run: |
          rustup toolchain install 1.95.0 --profile minimal -c clippy -c rustfmt -t wasm32-unknown-unknown
          rustup default 1.95.0
      - uses: actions/cache@v5
        with:
          path: |
            .tools
            target
            ~/.cargo/registry
          key: build-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
          restore-keys: build-
      # This also leaves the tested site in dist/.
      - run: .ci/run
      - name: Check that the site offers the firmware
        run: ls dist/firmware/{arcade,blackjack,draw,video,kids}.hex
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true

  deploy:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
