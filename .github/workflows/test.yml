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
        include:
          - { os: ubuntu-latest, python: "3.11", dependencies: oldest }
          - { os: ubuntu-latest, python: "3.11", dependencies: newest }
          - { os: ubuntu-latest, python: "3.14", dependencies: newest }
          - { os: macos-latest, python: "3.11", dependencies: newest }
          - { os: windows-latest, python: "3.11", dependencies: newest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      ROBUST_EMBED_DATA: ${{ github.workspace }}/.benchmarks
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - uses: actions/cache@v4
        with:
          path: .benchmarks
          key: benchmarks-${{ hashFiles('robust_embed/datasets/benchmarks.py') }}
      - name: Pin each dependency to its lower bound
        if: matrix.dependencies == 'oldest'
        run: |
          pip install uv
          uv pip compile --resolution lowest-direct --no-deps --extra dask pyproject.toml -o oldest.txt
          pip install -c oldest.txt -e ".[dev]"
      - if: matrix.dependencies == 'newest'
        run: pip install -e ".[dev]"
      - run: ruff check .
      - run: ruff format --check .
      - if: matrix.dependencies == 'newest' && matrix.python == '3.11'
        run: mypy && npx --yes @biomejs/biome@2.6.12 ci --error-on-warnings
      - name: Download the public sets (cells that need a derived set skip)
        run: python -c "from robust_embed.datasets import fetch; [fetch(name) for name in 'orl yaleb yaleb48 pie caltech_surf mnist'.split()]"
      - run: pytest
