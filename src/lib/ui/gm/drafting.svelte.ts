import { isDead } from '$lib/engine/character';
import { distinct, type Draft, type Lot } from '$lib/share/gm/hand-outs';
import type { Member, Party } from '$lib/store/kinds/party';

/** The hand-out that the GM is drawing up. */
export class Drafting {
  xp = $state(0);
  coins = $state<Record<string, number>>({});
  lots = $state.raw<Lot[]>([]);
  time = $state.raw<Draft['time']>();
  #ticked = $state<Record<string, boolean>>({});

  /** The living share, unless the GM has said otherwise. */
  shares({ id, character }: Member): boolean {
    return this.#ticked[id] ?? !isDead(character);
  }

  toggle(member: Member): void {
    this.#ticked[member.id] = !this.shares(member);
  }

  add(lot: Lot): void {
    this.lots = [...this.lots, lot];
  }

  remove(lot: Lot): void {
    this.lots = this.lots.filter((other) => other !== lot);
  }

  draftFor(party: Party): Draft {
    const { xp, coins, lots, time } = this;
    return {
      sharers: distinct(party.members).filter((member) => this.shares(member)),
      xp,
      coins,
      lots,
      time
    };
  }
}
