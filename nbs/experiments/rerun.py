"""Run an experiment in full: remake its tables in results/, and refresh the notebook's outputs."""

import argparse
import os
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbdev.clean import clean_nb

HERE = Path(__file__).parent
NOTEBOOKS = {path.stem.partition("_")[2]: path for path in sorted(HERE.glob("*.ipynb"))}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="An interrupted table resumes where it stopped.")
    parser.add_argument("name", choices=NOTEBOOKS, help="the notebook, without its number")
    parser.add_argument("--missing", action="store_true", help="keep the stored rows, and measure only new cases")
    arguments = parser.parse_args()
    os.environ["ROBUST_EMBED_RERUN"] = "missing" if arguments.missing else "all"
    path = NOTEBOOKS[arguments.name]
    notebook = nbformat.read(path, 4)
    NotebookClient(notebook, record_timing=False, resources={"metadata": {"path": HERE}}).execute()
    clean_nb(notebook)
    nbformat.write(notebook, path)
