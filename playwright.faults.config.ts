import { defineConfig } from '@playwright/test';
import quick from './playwright.config';

export default defineConfig(quick, {
  testMatch: ['faults/*.spec.ts', 'faults/webkit.smoke.ts'],
  metadata: { long: true },
  timeout: 30 * 60_000
});
