// Our packages work only with their own version of each other. A peer range that said so in the workspace would make
// changesets turn every minor release into a major one, so it is narrowed as each package is packed.
exports.hooks = {
  beforePacking(manifest) {
    for (const name of Object.keys(manifest.peerDependencies ?? {})) {
      if (name.startsWith('@sweepfence/')) manifest.peerDependencies[name] = manifest.version;
    }
    return manifest;
  },
};
