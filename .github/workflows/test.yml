name: test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      ROBUST_EMBED_DATA: ${{ github.workspace }}/.benchmarks
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/cache@v4
        with:
          path: .benchmarks
          key: benchmarks-${{ hashFiles('robust_embed/datasets/benchmarks.py') }}
      - run: pip install -e ".[dev]"
      - run: ruff check .
      - run: ruff format --check .
      - run: mypy
      - name: Download the public sets (cells that need a derived set skip)
        run: python -c "from robust_embed.datasets import fetch; [fetch(name) for name in 'orl yaleb yaleb48 pie caltech_surf mnist'.split()]"
      - run: pytest
