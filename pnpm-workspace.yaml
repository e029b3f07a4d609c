packages:
  - packages/*
  - apps/*
  - bench

ignoredBuiltDependencies:
  - esbuild
