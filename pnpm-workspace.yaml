packages:
  - packages/*
  - packages/providers/*
  - apps/*
  - bench
  - e2e
  - examples
  - test-support

# No dependency needs its install script.
allowBuilds:
  esbuild: false
  protobufjs: false
strictDepBuilds: false
verifyDepsBeforeRun: false
