import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import semver from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';

const read = (file: string): string => readFileSync(file, 'utf8');
const { engines } = JSON.parse(read('package.json'));
const { jobs } = parse(read('.github/workflows/pages.yml'));

interface Locked {
  engines?: { node?: string };
  optional?: boolean;
}

test('every locked package runs on every Node that the project claims', () => {
  const packages = Object.entries<Locked>(JSON.parse(read('package-lock.json')).packages);
  const ranges = engines.node.split('||');
  // npm leaves out an optional package that does not suit.
  const stricter = packages.filter(
    ([, { engines: wanted, optional }]) =>
      !optional && !ranges.every((range: string) => semver.subset(range, wanted?.node ?? '*'))
  );
  expect(stricter.map(([folder]) => folder)).toEqual([]);
});

test('the README names the same versions of Node', () => {
  const lowest = engines.node.match(/\d+(\.[1-9]\d*)?(?=\.0|$)/g);
  expect(/Node\.js (.*)/.exec(read('README.md'))![1].match(/\d+(\.\d+)?/g)).toEqual(lowest);
});

test('a clone on Windows has the same bytes as any other', () => {
  const clone = mkdtempSync(join(tmpdir(), 'tankard-'));
  onTestFinished(() => rmSync(clone, { recursive: true }));
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: clone, stdio: 'pipe' });
  const files = ['src/app.html', 'bin/tankard.js', 'static/icons/icon-192.png'];
  for (const file of ['.gitattributes', ...files]) cpSync(file, join(clone, file));
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=out/');
  for (const file of files)
    expect(readFileSync(join(clone, 'out', file)).equals(readFileSync(file)), file).toBe(true);
});

test('the site has the files that GitHub Pages looks for', () => {
  expect(['.nojekyll', '404.html'].filter((file) => !existsSync(`static/${file}`))).toEqual([]);
});

test('the workflow publishes the very build that passed the tests', () => {
  const steps: string[] = jobs.test.steps.map(({ run, uses }) => run ?? uses.split('@')[0]);
  expect(steps.slice(-2)).toEqual(['npm test', 'actions/upload-pages-artifact']);
  expect(jobs.publish.needs).toBe('test');
  expect(JSON.stringify(jobs)).not.toMatch(/"(if|continue-on-error)":/);
  const { with: setup } = jobs.test.steps.find(({ uses }) => uses?.startsWith('actions/setup-node'));
  expect(semver.subset(String(setup['node-version']), engines.node)).toBe(true);
});

test('the manual’s install from a git URL has the flag that npm 12 needs', () => {
  expect(read('docs/hosting.md')).toMatch(/^npm install --global --allow-git=all git\+/m);
});
