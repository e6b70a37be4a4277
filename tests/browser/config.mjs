const ENGINES = 'engines.spec.mjs';

export default {
  testDir: '.',
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'Chromium', testIgnore: ENGINES },
    ...['WebKit', 'Firefox'].map((name) => ({ name, testMatch: ENGINES, fullyParallel: false, use: { engine: name } })),
  ],
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
};
