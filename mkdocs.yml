site_name: semel
theme:
  name: material
  font: false
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences:
      custom_fences:
        - {name: mermaid, class: mermaid, format: !!python/name:pymdownx.superfences.fence_code_format ''}
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            show_source: false
            show_root_heading: true
            show_if_no_docstring: true  # Fields, enums' members and errors' attributes.
            show_attribute_values: false
            filters: ["!^_", "!^(of|backoff|next_after|latest_between|check_workflow|signature)$"]
nav:
  - index.md
  - tutorial.md
  - Writing workflows:
      - steps.md
      - tokens-and-hooks.md
      - effects.md
      - sagas-and-approvals.md
      - cancellation.md
      - long-lived-runs.md
      - flow-and-schedules.md
      - values-and-limits.md
      - changing-code.md
      - testing.md
  - In your application:
      - frameworks.md
      - agents.md
      - http.md
  - Operating:
      - deploying.md
      - repairs.md
      - backups.md
      - upgrading.md
      - command-line.md
      - dashboard.md
  - Why trust it:
      - guarantees.md
      - faults.md
      - simulation.md
      - benchmarks.md
      - architecture.md
  - coming-from.md
  - reference.md
validation:
  links:
    not_found: info  # Pages link to tests and examples, which are in the repository only.
