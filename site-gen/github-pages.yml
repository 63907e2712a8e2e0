# Publishes this site to GitHub Pages on every push to main. In the repository's settings, first:
#   1. Under Pages, set Source to "GitHub Actions".
#   2. Under Actions variables, set SITE_GEN_GIT to the git URL that you installed site-gen from,
#      and SITE_GEN_REV to the whole hash of the commit to use. Change that to upgrade.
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

env:
  SITE_GEN_GIT: ${{ vars.SITE_GEN_GIT }}
  SITE_GEN_REV: ${{ vars.SITE_GEN_REV }}

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - name: Check the settings
        run: |
          : "${SITE_GEN_GIT:?Set this Actions variable to the git URL of site-gen}"
          # A branch would move, while the cache below kept its old build.
          if [[ ! $SITE_GEN_REV =~ ^[0-9a-f]{40}$ ]]; then
            echo "::error::Set the Actions variable SITE_GEN_REV to a commit's hash. The newest is: $(git ls-remote "$SITE_GEN_GIT" HEAD)"
            exit 1
          fi
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      - id: cache
        uses: actions/cache/restore@v5
        with:
          path: ~/site-gen
          key: site-gen-ubuntu-24.04-${{ env.SITE_GEN_REV }}
      - name: Compile site-gen
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          rustup update stable
          rustup target add wasm32-unknown-unknown
          cargo install --locked --git "$SITE_GEN_GIT" --rev "$SITE_GEN_REV" --root ~/site-gen site-gen
      # Saved now, so that a fault in the site does not cost another compilation.
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: ~/site-gen
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: ~/site-gen/bin/site-gen build --base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          # For .well-known/
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
