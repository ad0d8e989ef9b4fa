import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '../../node_modules/.vite',
  test: { minWorkers: 2, maxWorkers: 2, testTimeout: 120_000, hookTimeout: 60_000 },
});
