site_name: psc_opt
site_description: Reward-free policy space compression in tabular MDPs, with proofs
use_directory_urls: false

theme:
  name: readthedocs
  highlightjs: false  # It would be fetched from the network. Pygments highlights instead.
extra_css: [manual.css]

nav:
  - index.md
  - tutorial.md
  - Guides:
      - guides/installing.md
      - guides/inputs.md
      - guides/simulators.md
      - guides/sets.md
      - guides/models.md
      - guides/benchmarking.md
      - guides/estimators.md
  - method.md
  - results.md
  - architecture.md
  - Reference:
      - Python:
          - psc_opt: reference/python/psc_opt.md
          - models: reference/python/models.md
          - solvers: reference/python/solvers.md
          - library: reference/python/library.md
          - bench: reference/python/bench.md
          - rl: reference/python/rl.md
          - plots: reference/python/plots.md
      - reference/commands.md
      - reference/limits.md
      - reference/files.md
      - reference/proof-format.md

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - pymdownx.highlight:
      noclasses: true
  - pymdownx.superfences
  - toc:
      permalink: true

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            docstring_style: numpy
            docstring_section_style: list
            filters: ["!^_"]
            members_order: source
            separate_signature: true
            line_length: 80
            show_root_heading: true
            show_root_full_path: false
            show_source: false
