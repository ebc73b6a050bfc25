// Installs a Chromium for the browser tests, unless there is one already.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';

if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = canUseApt
    ? 'apt-get update && apt-get install -y --no-install-recommends chromium fonts-liberation'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
