packages:
  - packages/*
  - conformance
  - testing
ignoredBuiltDependencies:
  - esbuild
  - protobufjs
