import { resolve } from 'node:path';
import { casesIn, check, ownFiles } from './runner/cases';

// npm run examples -- FILE...
// npm moves to the project's root, and keeps the caller's folder in INIT_CWD.
const named = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? '', file));
const files = named.length > 0 ? named : ownFiles();

let passed = 0;
let failed = 0;

async function tally(name: string, work: () => Promise<void>) {
  try {
    await work();
  } catch (error) {
    failed++;
    console.log(`FAILED ${name}\n  ${error instanceof Error ? error.message : error}`);
  }
}

for (const file of files) {
  await tally(file, async () => {
    for (const example of casesIn(file)) {
      await tally(`${file}: ${example.case}`, async () => {
        await check(example);
        passed++;
      });
    }
  });
}
console.log(`${passed} passed, ${failed} failed`);
process.exit(failed > 0 ? 1 : 0);
