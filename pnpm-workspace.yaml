packages:
  - packages/*
  - apps/*
  - bench

ignoredBuiltDependencies:
  - "@scarf/scarf"
  - esbuild
