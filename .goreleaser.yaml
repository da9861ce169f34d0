version: 2
project_name: numgames

before:
  hooks:
    - go run ./cmd/internal/tools/releasefiles .release

builds:
  - main: ./cmd/numgames
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - README.md
      - docs
      - { src: .release/NOTICES.txt, strip_parent: true }
      - configs/numgames.yaml
      - { src: .release/completions/*, dst: completions }
      - { src: .release/man/*, dst: man }

nfpms:
  - formats: [deb]
    description: Play and solve Bulls and Cows (1A2B), the Golden Point game and sudoku
    homepage: https://github.com/numgames/numgames
    maintainer: Numgames maintainers <maintainers@users.noreply.numgames.example>
    section: games
    contents:
      - { src: .release/completions/numgames.bash, dst: /usr/share/bash-completion/completions/numgames }
      - { src: .release/completions/_numgames, dst: /usr/share/zsh/vendor-completions/_numgames }
      - { src: .release/completions/numgames.fish, dst: /usr/share/fish/vendor_completions.d/numgames.fish }
      - { src: .release/man/*, dst: /usr/share/man/man1 }
      - { src: README.md, dst: /usr/share/doc/numgames/README.md }
      - { src: .release/NOTICES.txt, dst: /usr/share/doc/numgames/copyright }
      - { src: docs, dst: /usr/share/doc/numgames/docs, type: tree }
      - { src: configs/numgames.yaml, dst: /usr/share/doc/numgames/configs/numgames.yaml }

checksum:
  name_template: checksums.txt
