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
      - section: "4. The label audit"
        contents: "book/04_audit/*.ipynb"
      - section: "5. Repair"
        contents: "book/05_repair/*.ipynb"
      - section: "6. Baselines"
        contents: "book/06_baselines/*.ipynb"
      - section: "7. Evaluation"
        contents: "book/07_evaluation/*.ipynb"
      - section: "8. Encoders"
        contents: "book/08_encoders/*.ipynb"
      - section: "9. Reading files"
        contents: "book/09_files/*.ipynb"
      - section: "10. The shared core"
        contents: "book/10_core/*.ipynb"
      - section: "11. Saved models"
        contents: "book/11_saving/*.ipynb"
      - section: "12. The command line"
        contents: "book/12_commands/*.ipynb"
      - section: "Experiments"
        contents: "experiments/*.ipynb"
      - section: "Checks"
        contents: "checks/*.ipynb"
