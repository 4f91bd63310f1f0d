// The build copies this file to dist/web/, where Next reads it again at each start.

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  images: { unoptimized: true },
  // `npm test` checks types. Next would also rewrite a tsconfig that extends no other.
  typescript: { ignoreBuildErrors: true, tsconfigPath: "tsconfig.next.json" },
  // Or a lockfile in some folder above the checkout would be taken for the project's.
  turbopack: { root: import.meta.dirname },
  allowedDevOrigins: ["127.0.0.1"],
  agentRules: false,
  experimental: {
    // Keeps builds and the dev server from asking the network about newer versions.
    agentUpgrade: false,
    // The first paint then waits for no second request.
    inlineCss: true,
  },
};

export default config;
