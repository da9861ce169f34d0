version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      rules:
        library:
          files: ["**/pkg/**"]
          deny:
            - { pkg: github.com/numgames/numgames/cmd, desc: imports point from cmd to pkg }
            - { pkg: github.com/spf13, desc: pkg knows no command line }
            - { pkg: github.com/fatih/color, desc: pkg knows no terminal }
            - { pkg: database/sql, desc: pkg knows no database }
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/numgames/numgames]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
