packages:
  - packages/*
  - conformance
  - testing
ignoredBuiltDependencies:
  - esbuild
  - protobufjs
# Tests, examples and benchmarks find our packages this way. The root package cannot list them,
# since npm reads it for an install from git, and does not know `workspace:`.
publicHoistPattern:
  - "@sweepfence/*"
  - sweepfence
confirmModulesPurge: false
