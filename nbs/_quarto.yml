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
      - section: Tutorials
        contents:
          - tutorials/photographs.ipynb
          - tutorials/table.ipynb
          - tutorials/audit_images.ipynb
          - tutorials/cluster.ipynb
          - tutorials/few_labels.ipynb
          - tutorials/own_graph.ipynb
          - tutorials/own_method.ipynb
      - section: Guide
        contents:
          - guide/choosing.ipynb
          - guide/parameters.ipynb
          - guide/commands.ipynb
          - guide/files.ipynb
          - guide/saving.ipynb
          - guide/data.ipynb
          - guide/limits.ipynb
          - guide/large.ipynb
          - guide/cost.ipynb
      - section: The shared core
        contents:
          - api/core/threads.ipynb
          - api/core/blocks.ipynb
          - api/core/sparsity.ipynb
          - api/core/distributed.ipynb
          - api/core/validation.ipynb
          - api/core/memory.ipynb
          - api/core/labels.ipynb
          - api/core/words.ipynb
          - api/core/fences.ipynb
          - api/core/wild.ipynb
          - api/core/svd.ipynb
          - api/core/progress.ipynb
          - api/core/writing.ipynb
          - api/core/unpacking.ipynb
      - section: Graphs
        contents:
          - api/graphs/neighbours.ipynb
          - api/graphs/index.ipynb
          - api/graphs/approximate.ipynb
          - api/graphs/space.ipynb
          - api/graphs/matrices.ipynb
          - api/graphs/construction.ipynb
          - api/graphs/eigenvectors.ipynb
          - api/graphs/spectral.ipynb
          - api/graphs/propagation.ipynb
      - section: RNGE
        contents:
          - api/embedding/losses.ipynb
          - api/embedding/objective.ipynb
          - api/embedding/multiplicative.ipynb
          - api/embedding/admm.ipynb
          - api/embedding/schedule.ipynb
          - api/embedding/kernels.ipynb
          - api/embedding/sparse_parts.ipynb
          - api/embedding/corrections.ipynb
          - api/embedding/sharding.ipynb
          - api/embedding/starts.ipynb
          - api/embedding/sparse.ipynb
          - api/embedding/coding.ipynb
          - api/embedding/least_squares.ipynb
          - api/embedding/deviations.ipynb
          - api/embedding/defaults.ipynb
          - api/embedding/posing.ipynb
          - api/embedding/fitting.ipynb
          - api/embedding/needs.ipynb
          - api/embedding/estimators.ipynb
      - section: Repair
        contents:
          - api/repair/appearance.ipynb
          - api/repair/rectangles.ipynb
          - api/repair/detection.ipynb
          - api/repair/ranges.ipynb
          - api/repair/columns.ipynb
          - api/repair/alignment.ipynb
          - api/repair/model.ipynb
          - api/repair/learning.ipynb
          - api/repair/scene.ipynb
          - api/repair/repairer.ipynb
      - section: The label audit
        contents:
          - api/audit/scaling.ipynb
          - api/audit/features.ipynb
          - api/audit/heads.ipynb
          - api/audit/copies.ipynb
          - api/audit/noise.ipynb
          - api/audit/labels.ipynb
          - api/audit/relabelling.ipynb
          - api/audit/choices.ipynb
          - api/audit/verdict.ipynb
          - api/audit/inputs.ipynb
          - api/audit/needs.ipynb
          - api/audit/auditor.ipynb
      - api/classifier.ipynb
      - section: ALRR
        contents:
          - api/subspace/norms.ipynb
          - api/subspace/convex.ipynb
          - api/subspace/learned.ipynb
          - api/subspace/representation.ipynb
          - api/subspace/damage.ipynb
          - api/subspace/model.ipynb
          - api/subspace/estimator.ipynb
          - api/subspace/affinity.ipynb
          - api/subspace/geometry.ipynb
          - api/subspace/survey.ipynb
          - api/subspace/validity.ipynb
          - api/subspace/refinement.ipynb
          - api/subspace/mixture.ipynb
          - api/subspace/selection.ipynb
          - api/subspace/counting.ipynb
          - api/subspace/graph_model.ipynb
          - api/subspace/assignment.ipynb
          - api/subspace/needs.ipynb
          - api/subspace/clustering.ipynb
          - api/subspace/classifier.ipynb
      - section: Baselines
        contents:
          - api/baselines/pcal1.ipynb
          - api/baselines/lnmf.ipynb
          - api/baselines/mfa.ipynb
          - api/baselines/self_expression.ipynb
          - api/baselines/low_rank.ipynb
      - section: Data
        contents:
          - api/datasets/files.ipynb
          - api/datasets/contents.ipynb
          - api/datasets/arrays.ipynb
          - api/datasets/layout.ipynb
          - api/datasets/sheets.ipynb
          - api/datasets/cells.ipynb
          - api/datasets/columns.ipynb
          - api/datasets/tables.ipynb
          - api/datasets/pictures.ipynb
          - api/datasets/images.ipynb
          - api/datasets/benchmarks.ipynb
          - api/datasets/synthetic.ipynb
      - section: Encoders
        contents:
          - api/encoding/text.ipynb
          - api/encoding/table.ipynb
          - api/encoding/descriptor.ipynb
          - api/encoding/network.ipynb
          - api/encoding/picture.ipynb
      - section: Evaluation
        contents:
          - api/evaluation/protocol.ipynb
          - api/evaluation/corruptions.ipynb
          - api/evaluation/metrics.ipynb
          - api/evaluation/comparison.ipynb
          - api/evaluation/methods.ipynb
          - api/evaluation/plots.ipynb
          - api/evaluation/scatter.ipynb
          - api/evaluation/clusters.ipynb
      - section: The command line
        contents:
          - api/cli/main.ipynb
          - api/cli/samples.ipynb
          - api/cli/inputs.ipynb
          - api/cli/column_advice.ipynb
          - api/cli/source_report.ipynb
          - api/cli/commands.ipynb
          - api/cli/cluster.ipynb
          - api/cli/cube_map.ipynb
          - api/cli/audit.ipynb
          - api/cli/label.ipynb
          - api/cli/denoise.ipynb
          - api/cli/label_report.ipynb
          - api/cli/damage_report.ipynb
          - api/cli/table_repair.ipynb
          - api/cli/report.ipynb
          - api/cli/previews.ipynb
          - api/cli/page.ipynb
      - section: Saved models
        contents:
          - api/core/state.ipynb
          - api/core/archive.ipynb
          - api/persistence.ipynb
          - api/migration.ipynb
      - section: Experiments
        contents:
          - experiments/claims.ipynb
          - experiments/label_audit.ipynb
          - experiments/repair.ipynb
          - experiments/own_files.ipynb
          - experiments/dirty_data.ipynb
          - experiments/ablation.ipynb
          - experiments/rnge_table.ipynb
          - experiments/rnge_figures.ipynb
          - experiments/rnge_graphs.ipynb
          - experiments/rnge_losses.ipynb
          - experiments/rnge_cleaned.ipynb
          - experiments/rnge_sparse.ipynb
          - experiments/rnge_defaults.ipynb
          - experiments/rnge_speed.ipynb
          - experiments/alrr_accuracy.ipynb
          - experiments/alrr_untuned.ipynb
          - experiments/alrr_ablation.ipynb
          - experiments/alrr_paper.ipynb
          - experiments/alrr_speed.ipynb
          - experiments/scale.ipynb
          - experiments/scale_cluster.ipynb
          - experiments/scale_audit.ipynb
          - experiments/scale_memory.ipynb
      - section: Checks
        contents:
          - checks/contract.ipynb
          - checks/awkward_arrays.ipynb
          - checks/commands.ipynb
          - checks/report_page.ipynb
          - checks/wild_values.ipynb
          - checks/invariants.ipynb
          - checks/saved_models.ipynb
          - checks/cluster.ipynb
          - checks/memory.ipynb
          - checks/wheel.ipynb
          - checks/project.ipynb
