name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
      - name: Test
        run: bash .ci/run --all
      - name: Check the tag against the version, and package
        run: npm run package -- --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --tag "$GITHUB_REF_NAME"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          release/scream-the-horror.zip release/system.json
