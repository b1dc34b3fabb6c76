name: Release

# By default, Pages refuses a deployment from a tag. A workflow that follows another runs on the
# default branch, so this one publishes what Build made from the tag.
on:
  workflow_run:
    workflows: [Build]
    types: [completed]

permissions:
  actions: read

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}
  BUILD: ${{ github.event.workflow_run.id }}
  TAG: ${{ github.event.workflow_run.head_branch }}

jobs:
  site:
    # The only pushes that Build follows are to main and of a version's tag.
    if: >-
      github.event.workflow_run.conclusion == 'success'
      && github.event.workflow_run.event == 'push'
      && startsWith(github.event.workflow_run.head_branch, 'v')
    runs-on: ubuntu-24.04
    environment: github-pages
    permissions:
      actions: read
      pages: write
      id-token: write
    steps:
      - run: gh run download "$BUILD" --name github-pages
      - uses: actions/upload-artifact@v6
        with:
          name: github-pages
          path: artifact.tar
          if-no-files-found: error
      - id: pages
        uses: actions/deploy-pages@v5
      - name: Check that the installers' link answers
        env:
          SITE: ${{ steps.pages.outputs.page_url }}
        run: curl --fail --location --retry 10 --retry-all-errors --output /dev/null "$SITE"

  release:
    needs: site
    runs-on: ubuntu-24.04
    permissions:
      actions: read
      contents: write
    steps:
      - run: gh run download "$BUILD" --pattern 'installer-*' --dir dist
      - run: gh release create "$TAG" dist/*/* --generate-notes --verify-tag
