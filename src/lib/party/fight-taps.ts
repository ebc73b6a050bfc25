import type { Request } from '../engine/move';
import type { Encounter } from '../monsters/encounter';
import type { Monster } from '../monsters/monster';
import type { Foe, FoeCondition } from '../store/fight';
import type { Party } from '../store/kinds/party';
import type { Act, Work } from './act';
import { attackWith } from './fight-attacks';
import { endFight, type Fate } from './fight-end';
import {
  afflictFoes,
  healFoes,
  meet,
  muster,
  relieveFoes,
  removeFoes,
  saveFoes,
  setFate,
  setHitPoints,
  woundFoes,
  type SaveCall
} from './fight-foes';
import { playAndTell } from './fight-members';
import { rally, rollMorale } from './fight-morale';
import { bringIn, nextRound, orderBySides, passTheGo, rollOrder, takeOut } from './fight-rounds';
import { inAnyFight, inFight, type Scene } from './fight-scene';
import type { OpenParty } from './parties';

type Meeting = Pick<Encounter, 'groups' | 'surprised'>;

/** What the GM can do in a fight. It is plain data, so that one which waits for a real die outlasts a reload. */
export type Tap =
  | ({ do: 'meet' } & Meeting)
  | { do: 'muster'; monster: Monster; count: number; hp: string }
  | { do: 'attack'; group: string; routine?: number; ids?: string[] }
  | { do: 'wound'; ids: string[]; amount: number; pastArmour?: boolean }
  | { do: 'heal'; ids: string[]; amount: number }
  | { do: 'set'; id: string; hp: number }
  | ({ do: 'save'; ids: string[] } & SaveCall)
  | { do: 'morale' | 'rally'; group: string }
  | { do: 'fate'; ids: string[]; fate: Foe['out'] }
  | { do: 'remove'; ids: string[] }
  | { do: 'afflict'; ids: string[]; condition: FoeCondition }
  | { do: 'relieve'; ids: string[]; name: string }
  | { do: 'play'; id: string; request: Request }
  | { do: 'join' | 'leave'; id: string }
  | { do: 'initiative' | 'next' | 'round' }
  | { do: 'sides'; on: boolean }
  | { do: 'end'; xp?: number; counting?: Fate[] };

function carryOut(scene: Scene, tap: Tap): void {
  switch (tap.do) {
    case 'meet':
      return meet(scene, tap);
    case 'muster':
      return muster(scene, tap.monster, tap.count, tap.hp);
    case 'attack':
      return attackWith(scene, tap.group, tap.routine, tap.ids);
    case 'wound':
      return woundFoes(scene, tap.ids, tap.amount, tap);
    case 'heal':
      return healFoes(scene, tap.ids, tap.amount);
    case 'set':
      return setHitPoints(scene, tap.id, tap.hp);
    case 'save':
      return saveFoes(scene, tap.ids, tap);
    case 'morale':
      return rollMorale(scene, tap.group);
    case 'rally':
      return rally(scene, tap.group);
    case 'fate':
      return setFate(scene, tap.ids, tap.fate);
    case 'remove':
      return removeFoes(scene, tap.ids);
    case 'afflict':
      return afflictFoes(scene, tap.ids, tap.condition);
    case 'relieve':
      return relieveFoes(scene, tap.ids, tap.name);
    case 'play':
      return playAndTell(scene, tap.id, tap.request);
    case 'join':
      return bringIn(scene, tap.id);
    case 'leave':
      return takeOut(scene, tap.id);
    case 'initiative':
      return rollOrder(scene);
    case 'sides':
      return orderBySides(scene, tap.on);
    case 'next':
      return passTheGo(scene);
    case 'round':
      return nextRound(scene);
    case 'end':
      return endFight(scene, tap);
  }
}

/** Meeting foes starts a fight if there is none. */
export function workOf(open: OpenParty, tap: Tap): Work {
  return (tap.do === 'meet' || tap.do === 'muster' ? inAnyFight : inFight)(open, (scene) =>
    carryOut(scene, tap)
  );
}

export function joinEncounter(party: Party, open: OpenParty, { groups, surprised }: Meeting, act: Act): void {
  workOf(open, { do: 'meet', groups, surprised })(party, act);
}
