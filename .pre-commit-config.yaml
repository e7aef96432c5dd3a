repos:
  - repo: local
    hooks:
      - id: check
        name: lint, formatting, types and imports
        entry: scripts/check
        language: script
        pass_filenames: false
        files: \.(py|toml|js|json|css|html)$
