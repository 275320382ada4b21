project:
  type: website
  output-dir: _docs
format:
  html:
    theme: cosmo
    toc: true
    code-overflow: wrap
    css: styles.css
    html-math-method: mathml
website:
  title: robust-embed
  search: true
  page-navigation: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: "Tutorials"
        contents: "tutorials/*.ipynb"
      - section: "Guide"
        contents: "guide/*.ipynb"
      - section: "0. Start here"
        contents: "book/00_start/*.ipynb"
      - section: "1. Graphs"
        contents: "book/01_graphs/*.ipynb"
      - section: "2. NGE and RNGE"
        contents: "book/02_rnge/*.ipynb"
      - section: "3. ALRR"
        contents: "book/03_alrr/*.ipynb"
      - section: "4. Baselines"
        contents: "book/04_baselines/*.ipynb"
      - section: "5. Evaluation"
        contents: "book/05_evaluation/*.ipynb"
      - section: "6. The label audit"
        contents: "book/06_audit/*.ipynb"
      - section: "7. Repair"
        contents: "book/07_repair/*.ipynb"
      - section: "8. Reading files"
        contents: "book/08_datasets/*.ipynb"
      - section: "9. Encoders"
        contents: "book/09_encoders/*.ipynb"
      - section: "10. Saved models"
        contents: "book/10_saving/*.ipynb"
      - section: "11. The command line"
        contents: "book/11_cli/*.ipynb"
      - section: "Appendix: the shared core"
        contents: "book/12_core/*.ipynb"
      - section: "Experiments"
        contents: "experiments/*.ipynb"
      - section: "Checks"
        contents: "checks/*.ipynb"
