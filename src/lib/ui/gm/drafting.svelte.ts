import { isDead } from '$lib/engine/character';
import { distinct, type HandOutDraft, type Lot } from '$lib/party/hand-outs';
import type { Member, Party } from '$lib/store/kinds/party';
import { Held } from '../kit/held.svelte';

interface Fields extends Omit<HandOutDraft, 'sharers'> {
  ticked: Record<string, boolean>;
}

/** The hand-out that the GM is drawing up for a party. Make it while a component is set up. */
export class Drafting extends Held<Fields> {
  constructor(partyId: () => string | undefined) {
    super(
      () => partyId() && `hand-out:${partyId()}`,
      () => ({ xp: 0, coins: {}, lots: [], ticked: {} })
    );
  }

  /** The living share, unless the GM has said otherwise. */
  shares({ id, character }: Member): boolean {
    return this.value.ticked[id] ?? !isDead(character);
  }

  toggle(member: Member): void {
    this.value.ticked[member.id] = !this.shares(member);
  }

  add(lot: Lot): void {
    this.value.lots = [...this.value.lots, lot];
  }

  remove(lot: Lot): void {
    this.value.lots = this.value.lots.filter((other) => other !== lot);
  }

  draftFor(party: Party): HandOutDraft {
    const { xp, coins, lots, time } = $state.snapshot(this.value);
    return {
      sharers: distinct(party.members).filter((member) => this.shares(member)),
      xp,
      coins,
      lots,
      time
    };
  }
}
