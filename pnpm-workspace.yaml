packages:
  - apps/*
  - packages/*

# Both bring their binaries with them, so no install script runs.
allowBuilds:
  "@photostructure/sqlite": false
  esbuild: false

permissions:
  "@tanstack/react-router":
    skills: false

# The harness is built on core and store, whose own tests use it.
ignoreWorkspaceCycles: true

# Tutti bundles recheck's checker in plain JavaScript, and needs none of its other builds.
overrides:
  recheck>recheck-jar: "-"
  recheck>recheck-linux-x64: "-"
  recheck>recheck-macos-arm64: "-"
  recheck>recheck-macos-x64: "-"
  recheck>recheck-windows-x64: "-"
