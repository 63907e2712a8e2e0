# Publishes this site to GitHub Pages on every push to main. In the repository's settings, first:
#   1. Under Pages, set Source to "GitHub Actions".
#   2. Under Actions variables, set SITE_GEN_GIT to the git URL that you installed site-gen from.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v5
      - name: Install site-gen
        env:
          SITE_GEN_GIT: ${{ vars.SITE_GEN_GIT }}
        run: |
          : "${SITE_GEN_GIT:?Set this Actions variable to the git URL of site-gen}"
          rustup update stable
          rustup target add wasm32-unknown-unknown
          cargo install --locked --git "$SITE_GEN_GIT" site-gen
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: site-gen build --base-url "$BASE_URL"
      # Version 4 leaves out dot-files, and with them .well-known/.
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
      - id: deploy
        uses: actions/deploy-pages@v4
