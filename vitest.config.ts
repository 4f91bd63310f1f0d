import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["**/*.test.ts"],
    exclude: ["**/node_modules", "**/dist"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
