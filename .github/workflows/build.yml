name: Test and pack

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An executable from an older Linux runs on more of them.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - if: runner.os == 'Linux'
        run: .ci/run
        env:
          # Ubuntu has Chromium only as a snap, and the runner comes with Chrome.
          BROWSER: google-chrome
      - if: runner.os != 'Linux'
        run: cargo test --locked --features window
      - if: github.ref_type == 'tag'
        run: pack/make.sh
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: hangperson-${{ runner.os }}
          path: |
            target/pack/*.zip
            target/pack/*.tar.gz
          if-no-files-found: error

  publish-page:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: |
          page=$(pack/page.sh)
          mkdir site
          cp "$page" site/index.html
          cp "$page" site/hangperson.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: publish
        uses: actions/deploy-pages@v4
