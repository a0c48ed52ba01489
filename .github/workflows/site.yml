name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.96.0 --profile minimal -c clippy -c rustfmt -t wasm32-unknown-unknown
          rustup default 1.96.0
      - uses: actions/cache@v4
        with:
          path: |
            .tools
            target
            ~/.cargo/registry
          key: build-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
          restore-keys: build-
      # This also leaves the tested site in dist/.
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
