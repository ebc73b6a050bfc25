import { Phone, visitOnce } from '../e2e/support/phone';
import { PLAY, playSturdy } from '../e2e/faults/sturdy';
import { report, rounded, slowTab } from './support/measuring';

// What the Play screen holds after a collection, every so many moves.

/** The heap grows at first, as the browser compiles what is run often. */
const WARM_UP = 1000;
const STEPS = 4;
const MOVES_A_STEP = 250;
const HEAP_TOLERANCE = 1.02;

const phone = await Phone.start(await visitOnce());
try {
  await playSturdy(phone.page);
  await phone.page.goto('about:blank');
  const page = await slowTab(phone.context, 1);
  const devTools = await phone.context.newCDPSession(page);
  await page.goto(PLAY);
  await page.getByRole('button', { name: 'Damage' }).waitFor();

  const rows = [];
  for (let step = 0; step <= STEPS; step++) {
    await page.evaluate(`stopwatch.makeMoves(${step === 0 ? WARM_UP : MOVES_A_STEP})`);
    await page.waitForTimeout(1000);
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners: listeners } = await devTools.send('Memory.getDOMCounters');
    const now = { moves: step * MOVES_A_STEP, 'heap, KB': rounded(usedSize / 1000), nodes, listeners };
    const [start = now] = rows;
    const met =
      now['heap, KB'] <= start['heap, KB'] * HEAP_TOLERANCE &&
      nodes <= start.nodes &&
      listeners <= start.listeners;
    rows.push({ ...now, met });
  }
  report(rows);
} finally {
  await phone.discard();
}
