/** Five ranks in a skill give +2 to a number, always or only in some situation. */
export type Synergy = [skill: string, helps: string, situation?: string];

export const synergies: Synergy[] = [
  ['bluff', 'skill.diplomacy'],
  ['bluff', 'skill.disguise', 'to act in character'],
  ['bluff', 'skill.intimidate'],
  ['bluff', 'skill.sleight-of-hand'],
  ['craft', 'skill.appraise', 'for work of your craft'],
  ['decipher-script', 'skill.use-magic-device', 'with a scroll'],
  ['escape-artist', 'skill.use-rope', 'to bind someone'],
  ['handle-animal', 'skill.ride'],
  ['handle-animal', 'wild-empathy'],
  ['jump', 'skill.tumble'],
  ['knowledge-arcana', 'skill.spellcraft'],
  ['knowledge-architecture', 'skill.search', 'for secret doors'],
  ['knowledge-dungeoneering', 'skill.survival', 'underground'],
  ['knowledge-geography', 'skill.survival', 'to find the way or avoid hazards'],
  ['knowledge-history', 'bardic-knowledge'],
  ['knowledge-local', 'skill.gather-information'],
  ['knowledge-nature', 'skill.survival', 'in the wild, above ground'],
  ['knowledge-nobility', 'skill.diplomacy'],
  ['knowledge-planes', 'skill.survival', 'on another plane'],
  ['knowledge-religion', 'turning-check'],
  ['search', 'skill.survival', 'to follow tracks'],
  ['sense-motive', 'skill.diplomacy'],
  ['spellcraft', 'skill.use-magic-device', 'with a scroll'],
  ['survival', 'skill.knowledge-nature'],
  ['tumble', 'skill.balance'],
  ['tumble', 'skill.jump'],
  ['use-magic-device', 'skill.spellcraft', 'to decipher a scroll'],
  ['use-rope', 'skill.climb', 'on a rope'],
  ['use-rope', 'skill.escape-artist', 'from ropes']
];
