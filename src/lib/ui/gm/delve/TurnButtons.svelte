<script lang="ts">
  import { checkWanderers, passTurn, turnsUntilCheck, type Check } from '$lib/party/delve';
  import type { Delve } from '$lib/store/kinds/party';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Button from '../../kit/Button.svelte';
  import type { GmScreen } from '../screen.svelte';
  import type { GmDice } from './dice.svelte';

  let { screen, dice, delve }: { screen: GmScreen; dice: GmDice; delve: Delve } = $props();

  function tell({ face, met }: Check): void {
    const { chance, sides } = delve.wanderers;
    const text = met ? 'Something comes' : 'Nothing comes';
    const detail = `Wandering monsters, on ${chance} in ${sides}`;
    dice.lines = [{ text, detail, badge: String(face), tone: met ? 'bad' : 'neutral' }];
  }

  function check(): void {
    dice.roll((asker) => checkWanderers(delve, asker), tell);
  }

  async function pass(resting: boolean): Promise<void> {
    let isDue = false;
    const saved = await screen.change((party) => {
      isDue = turnsUntilCheck(party.delve) === 1;
      passTurn(party, { resting });
    });
    dice.lines = [];
    if (saved && isDue) check();
  }
</script>

<div class="actions">
  <Button onclick={check}>Check now</Button>
  <Button onclick={() => pass(true)}>Rest</Button>
  <Button variant="primary" onclick={() => pass(false)}><Hourglass size={20} />Next turn</Button>
</div>
