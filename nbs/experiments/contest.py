"""How the subspace methods' settings are chosen and their scores compared, for the ablation and for the claims."""

import pandas as pd

from robust_embed import ALRRClassifier, ALRRClustering

KEYS = ["data", "damage", "method"]
TASKS = {  # the columns among which each task may choose; a tie goes to the first
    "published graph": ["textbook cut", "our cut"],
    "our graph": ["our graph"],
    "clustering": ["our graph", "textbook cut", "our cut"],
    "classification": ["labels, our graph", "labels, published"],
    "error": ["error"],
}
TIE = 0.01  # a lead in accuracy that is too small to count


def _by_task(table: pd.DataFrame) -> pd.DataFrame:
    """Return a row for each score of each task. Noise is removed only from speckled rows."""
    keys = [*KEYS, "setting", "seed"]
    parts = [table.melt(keys, columns, "column", "score").assign(task=task) for task, columns in TASKS.items()]
    return pd.concat(parts, ignore_index=True).dropna().query("task != 'error' or damage == 'speckled'")


def best_settings(tuning: pd.DataFrame) -> pd.DataFrame:
    """Return each method's best setting and column, for each task, set and kind of damage."""
    tried = _by_task(tuning)
    tried["merit"] = tried.score.where(tried.task != "error", -tried.score)
    return tried.loc[tried.groupby([*KEYS, "task"], sort=False).merit.idxmax(), [*KEYS, "task", "setting", "column"]]


def tuned_scores(tuning: pd.DataFrame, runs: pd.DataFrame) -> pd.DataFrame:
    """Return the scores in `runs` of the settings that did best in `tuning`, with a column for each method.

    The index is the task, the set, the damage and the seed. "ALRR" has the error norm that suits the damage.
    """
    kept = _by_task(runs).merge(best_settings(tuning))
    scores = kept.pivot_table("score", ["task", "data", "damage", "seed"], "method").sort_index()
    return scores.assign(ALRR=scores["ALRR, l1"].fillna(scores["ALRR, l21"]))


def standing(scores: pd.DataFrame, method: str, rivals: list[str]) -> pd.Series:
    """Say, for each set and damage, whether a method is "ahead" of every rival, "behind" any of them, or "tied".

    A lead counts only if its mean exceeds `TIE`, and it has the same sign for every seed.
    """
    leads = scores[rivals].rsub(scores[method], axis=0).dropna().groupby(["data", "damage"])
    ahead = ((leads.mean() > TIE) & (leads.min() > 0)).all(axis=1)
    behind = ((leads.mean() < -TIE) & (leads.max() < 0)).any(axis=1)
    return pd.Series("tied", ahead.index).mask(ahead, "ahead").mask(behind, "behind")


def record_of(standings: pd.Series) -> str:
    """Count the standings, in words."""
    return "ahead in {}, tied in {} and behind in {}".format(
        *(sum(standings == s) for s in ("ahead", "tied", "behind"))
    )


def way_of(model: ALRRClustering | ALRRClassifier) -> str:
    """Return the geometry and the way of assigning that a fitted model chose, and whether it kept a refinement."""
    return f"{model.geometry_} {model.assign_}" + ", refined" * model.refined_
