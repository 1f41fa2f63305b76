# Build the packages into dist/ with: goreleaser release --snapshot --clean
version: 2
project_name: lifeline

before:
  hooks:
    - mkdir -p .build/completions
    - go build -o .build/lifeline ./cmd/lifeline
    - sh -c 'bash .ci/notices > .build/NOTICES.txt'
    - sh -c '.build/lifeline man | gzip -9n > .build/lifeline.1.gz'
    - sh -c '.build/lifeline completion bash > .build/completions/lifeline.bash'
    - sh -c '.build/lifeline completion zsh > .build/completions/_lifeline'
    - sh -c '.build/lifeline completion fish > .build/completions/lifeline.fish'

builds:
  - main: ./cmd/lifeline
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    tags: [urfave_cli_no_template] # with text/template, the linker must keep every exported method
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
      - { src: .build/NOTICES.txt, strip_parent: true }
      - { src: .build/lifeline.1.gz, dst: man, strip_parent: true }
      - { src: .build/completions/*, dst: completions, strip_parent: true }

nfpms:
  - formats: [deb]
    section: science
    maintainer: The Lifeline project
    description: |-
      Conway's Game of Life for the terminal
      A simulator that shows and rewinds a run's whole history and names what is
      on the board, with commands for scripts, exports and soup surveys.
    contents:
      - { src: .build/lifeline.1.gz, dst: /usr/share/man/man1/lifeline.1.gz }
      - { src: .build/completions/lifeline.bash, dst: /usr/share/bash-completion/completions/lifeline }
      - { src: .build/completions/_lifeline, dst: /usr/share/zsh/vendor-completions/_lifeline }
      - { src: .build/completions/lifeline.fish, dst: /usr/share/fish/vendor_completions.d/lifeline.fish }
      - { src: .build/NOTICES.txt, dst: /usr/share/doc/lifeline/copyright }
      - { src: README.md, dst: /usr/share/doc/lifeline/README.md }
      - { src: docs, dst: /usr/share/doc/lifeline/docs, type: tree }

checksum:
  name_template: checksums.txt
