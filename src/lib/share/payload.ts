import * as v from 'valibot';
import { CharacterSchema } from '../engine/character';
import { HandOutSchema, type HandOut } from '../engine/hand-out';
import { RulebookDataSchema, type RulebookData } from '../rules/rulebook-data';
import type { CharacterCopy } from '../store/characters';
import { admit } from '../store/format';
import { currentFormat } from '../store/migrations';
import { revisionsSchema } from '../store/revisions';
import { damaged, newer } from './errors';
import { pack, unpack, type Parcel } from './parcel';
import { fillIn, shareable } from './shareable';

/** What a code carries. A gift is a hand-out from a player. */
export type Payload =
  | { kind: 'characters'; copies: CharacterCopy[]; rulebook?: RulebookData }
  | { kind: 'rulebook'; rulebook: RulebookData }
  | { kind: 'hand-out'; handOut: HandOut };

const MOST_CHARACTERS = 50;

const WrappedCopies = v.pipe(
  v.array(v.tuple([v.looseObject({}), revisionsSchema])),
  v.minLength(1),
  v.maxLength(MOST_CHARACTERS)
);

/** The outside of a payload, which is the same in every format. */
const Wrapping = v.object({
  format: v.number(),
  characters: v.optional(WrappedCopies),
  rulebook: v.optional(v.unknown()),
  handOut: v.optional(v.unknown())
});

export function packPayload(payload: Payload): Promise<Parcel> {
  const format = currentFormat();
  switch (payload.kind) {
    case 'characters': {
      const characters = payload.copies.map(({ character, revisions }) => [shareable(character), revisions]);
      return pack({ format, characters, rulebook: payload.rulebook });
    }
    case 'rulebook':
      return pack({ format, rulebook: payload.rulebook });
    case 'hand-out':
      return pack({ format, handOut: payload.handOut });
  }
}

/** Whatever comes out has been migrated and validated. Every failure has a message for the player. */
export async function unpackPayload(parcel: Parcel): Promise<Payload> {
  const value = await unpack(parcel);
  if (v.is(v.looseObject({ format: v.number() }), value) && value.format > currentFormat()) throw newer();
  const wrapping = v.safeParse(Wrapping, value);
  if (!wrapping.success) throw damaged();

  const { format, characters, ...parts } = wrapping.output;
  const admitted = <T>(name: string, schema: v.GenericSchema<unknown, T>, part: unknown): T | undefined =>
    part === undefined ? undefined : admit({ name, schema }, part, format);
  const rulebook = admitted('rulebook', RulebookDataSchema, parts.rulebook);
  const handOut = admitted('hand-out', HandOutSchema, parts.handOut);

  if (characters) {
    const copies = characters.map(([shared, revisions]) => ({
      character: admit({ name: 'character', schema: CharacterSchema }, fillIn(shared), format),
      revisions
    }));
    return { kind: 'characters', copies, rulebook };
  }
  if (rulebook) return { kind: 'rulebook', rulebook };
  if (handOut) return { kind: 'hand-out', handOut };
  throw damaged();
}
