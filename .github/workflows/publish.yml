# A push to main publishes the static edition. A tag such as v1.1.0 releases the downloads.
# See docs/programmers/downloads.md.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

# The jobs that run other people's code may only read. Those that may write run none.
permissions: {}

concurrency: publish-${{ github.ref }}

defaults:
  run:
    # A login shell, in which micromamba's environment is active.
    shell: bash -elo pipefail {0}

jobs:
  site:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: site
          create-args: python=3.13 uv
      - run: npm run site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  pages:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  site-for-a-tag:
    # Pages accepts only main. This makes the website of a repository that has just turned Pages on.
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh workflow run publish.yml --ref main
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  download:
    if: github.ref_type == 'tag'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, runner: ubuntu-latest }
          - { platform: windows, runner: windows-latest }
          - { platform: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Unlike the runner's own Python, conda-forge's also runs on older systems.
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: download
          create-args: python=3.13 pip
      - run: python -m pip install --quiet --require-hashes --requirement requirements.lock
      - run: python -m pip install --quiet --no-deps --editable .
      - run: python -m desktop ${{ matrix.platform }}
      - run: python -m tests.support.check_download dist/Whist-${{ matrix.platform }}.zip
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist/Whist-${{ matrix.platform }}.zip

  release:
    # A download that fails its trial is left out, and does not hold up the others.
    if: github.ref_type == 'tag' && !cancelled()
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach them to the release, which is made if need be
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: Unzip the download for your computer, and double-click Whist. "Read me" says the rest.
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" Whist-*.zip --clobber
          else
            gh release create "$GITHUB_REF_NAME" Whist-*.zip --verify-tag --notes "$NOTES"
          fi
