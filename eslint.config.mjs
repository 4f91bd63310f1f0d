import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypescript from "eslint-config-next/typescript";
import { defineConfig, globalIgnores } from "eslint/config";

/** What each folder may import besides itself. */
const layers = {
  app: ["components", "web", "server", "domain"],
  components: ["web/actions", "domain", "receiver"],
  web: ["server", "domain"],
  cli: ["server", "sandbox", "receiver", "domain", "package.json"],
  server: ["domain"],
  domain: [],
  sandbox: ["receiver"],
  receiver: [],
};

const tests = ["**/*.test.ts", "**/testing/**", "e2e/**"];

const zones = Object.entries(layers).map(([folder, allowed]) => ({
  target: folder,
  from: ".",
  except: [folder, "node_modules", ...allowed],
  message: `${folder}/ may import ${allowed.join(", ") || "no other folder"}.`,
}));

const prisma = {
  regex: "^@prisma/|/database/generated/",
  message: "Only server/ uses Prisma.",
};
const framework = {
  regex: "^(next|next-auth|react|react-dom)(/|$)",
  message: "Only app/, components/ and web/ know of Next and React.",
};
const nodeModules = { regex: "^node:", message: "This code runs in the browser too." };
const testSupport = { regex: "(^|/)testing/", message: "Only tests import test support." };

const forbid = (folders, ...patterns) => ({
  files: folders.map((folder) => `${folder}/**`),
  ignores: tests,
  rules: { "no-restricted-imports": ["error", { patterns: [testSupport, ...patterns] }] },
});

export default defineConfig(
  globalIgnores(["**/dist", "**/generated", ".next", "data", "test-results", "next-env.d.ts"]),
  nextVitals,
  nextTypescript,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    ignores: tests,
    rules: { "import/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }] },
  },
  forbid(["app", "web"], prisma),
  forbid(["components"], prisma, nodeModules),
  forbid(["cli", "sandbox", "receiver"], prisma, framework),
  forbid(["cli/start"], prisma),
  forbid(["server"], framework),
  forbid(["domain"], prisma, framework, nodeModules),
  // Playwright's fixtures call a function named `use`, which is not React's.
  { files: ["e2e/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
);
