// What every package's tests run with.
export default {
  test: {
    testTimeout: 90_000,
    // Node loads the built packages itself, since vitest's own loader slows their hot loops.
    server: { deps: { external: [/\/dist\//] } },
  },
};
