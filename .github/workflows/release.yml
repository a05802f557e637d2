name: Release

# Started by hand. With changesets waiting it opens a version pull request; once that is merged, it publishes.
on: workflow_dispatch

concurrency: release

permissions:
  contents: read

jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          package-manager-cache: false
      - run: npm test
      - run: npm run verify:release
      - run: node scripts/stamp-repository.ts
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: npm run changeset -- publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"
          PNPM_CONFIG_PROVENANCE: "true"
