import { casesIn, check } from './runner/cases';

// npm run examples -- FILE...
const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Name one or more YAML files of cases.');
  process.exit(2);
}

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
