name: docs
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
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: docs
          create-args: -c conda-forge python=3.11 pip quarto
      - run: pip install -e ".[dev]"
      - run: PYTHONPATH="$PWD/docs" nbdev_proc_nbs && quarto render _proc
      - uses: actions/upload-pages-artifact@v3
        with:
          path: _proc/_docs
      - id: deploy
        uses: actions/deploy-pages@v4
