import type { Work } from '$lib/party/act';
import { passTurn, rollWhatIsDue, turnsUntilCheck, type RollEncounter } from '$lib/party/delve';
import { loadEncounters, rollEncounter } from '$lib/party/encounters';
import type { Delve } from '$lib/store/kinds/party';
import { habit } from '../../session/habit.svelte';
import type { GmScreen } from '../screen.svelte';

async function encounterRoller(screen: GmScreen): Promise<RollEncounter | undefined> {
  let roll: RollEncounter | undefined;
  await screen.task.run(async () => {
    const encounters = await loadEncounters(screen.live.value?.rulebook);
    // The chosen table may have been deleted since.
    roll = ({ table, level }, asker) =>
      rollEncounter(encounters, table && encounters.tables.find(table) ? table : level, asker);
  });
  return roll;
}

/** Does the work, and then every roll that it makes due. Each roll of real dice is saved by itself, so that a reload asks for the next. */
async function withRolls(screen: GmScreen, work: Work, roll?: RollEncounter): Promise<void> {
  let due: Delve['due'];
  const saved = await screen.change((party, act) => {
    work(party, act);
    while (roll && party.delve.due && !habit.real) rollWhatIsDue(party, act, roll);
    due = party.delve.due;
  });
  if (saved && due) await rollForWanderers(screen);
}

/** The bestiary is read only for a turn that ends in a check. */
export async function nextTurn(screen: GmScreen, resting = false): Promise<void> {
  const open = screen.live.value;
  if (!open) return;
  const roll = turnsUntilCheck(open.party.delve) === 1 ? await encounterRoller(screen) : undefined;
  await withRolls(screen, (changed, act) => passTurn(changed, act, open, { resting }), roll);
}

/** Without `wanted`, only what is due already. */
export async function rollForWanderers(screen: GmScreen, wanted?: Delve['due']): Promise<void> {
  const roll = await encounterRoller(screen);
  if (!roll) return;
  const work: Work = (party, act) => {
    party.delve.due = wanted ?? party.delve.due;
    rollWhatIsDue(party, act, roll);
  };
  await withRolls(screen, work, roll);
}
