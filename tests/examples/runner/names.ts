/** What the base games' own lists call a thing, where Tankard's id for it differs. */

const WARES = {
  'armour-spikes': ['armor-spikes', 'spiked-armor'],
  arrows: ['arrow', 'arrows-quiver-of-20'],
  'chain-mail': ['chainmail'],
  'crossbow-bolts': ['crossbow-bolts-case-of-30'],
  hammer: ['small-hammer', 'hammer-small'],
  'holy-water': ['holy-water-vial'],
  'iron-rations': ['rations-iron-7-days'],
  'iron-spikes': ['iron-spikes-12'],
  'large-sack': ['sack-large'],
  'long-bow': ['longbow'],
  mirror: ['mirror-hand-sized-steel'],
  oil: ['burning-oil', 'burning-oil-flask', 'oil-1-flask', 'oil-per-flask', 'oil-flask-burning'],
  pole: ['pole-10-long-wooden'],
  'pole-arm': ['polearm'],
  rations: ['rations-dry-one-week', 'dry-rations', 'standard-rations', 'rations-standard-7-days'],
  rope: ['rope-50', 'hemp-rope', 'rope-hemp'],
  'short-bow': ['shortbow'],
  'small-sack': ['sack-small'],
  'stakes-and-mallet': ['stakes-3-and-mallet'],
  'thieves-tools': ['thieves-picks-and-tools'],
  torch: ['torches', 'torches-6'],
  'war-hammer': ['warhammer'],
  wine: ['wine-2-pints'],
  wolfsbane: ['wolfsbane-1-bunch']
};

const NUMBERS = {
  'save.fortitude': ['save.fort'],
  'save.reflex': ['save.ref'],
  'skill.climb': ['skill.climb-sheer-surfaces'],
  'skill.climb-walls': ['skill.climb'],
  'skill.hide': ['skill.hide-in-shadows'],
  'skill.hide-in-woods': ['skill.hide-in-undergrowth', 'skill.hide-woods'],
  'skill.listen': ['skill.hear-noise'],
  'skill.tightrope': ['skill.tightrope-walking'],
  'skill.treasure-traps': ['skill.find-remove-treasure-traps']
};

/** A name that the base game and a house rule both use means the base game's, where the game has it. */
const CONDITIONS = {
  'beaten-senseless': ['knocked-out'],
  'put-off': ['off-balance'],
  'utterly-fatigued': ['exhausted']
};

function idAmong(synonyms, name) {
  return Object.keys(synonyms).find((id) => synonyms[id].includes(name)) ?? name;
}

export function wareId(name, { wares }) {
  const joined = (id) => id.replaceAll('-', '');
  const spelt = (wanted) => [...wares.keys()].find((id) => joined(id) === joined(wanted));
  const known = idAmong(WARES, name);
  return [name, known].find((id) => wares.has(id)) ?? spelt(name) ?? known;
}

export function numberId(name, sheet) {
  return sheet.stat(name) ? name : idAmong(NUMBERS, name);
}

export function conditionId(name, { conditions, rules }) {
  const other = conditions.get(idAmong(CONDITIONS, name));
  const isTheGames = other && !rules.some(({ id }) => id === other.rule);
  return other && (isTheGames || !conditions.has(name)) ? other.id : name;
}

/** The id under which some rulebook has a condition of this name. */
export function idAnywhere(name) {
  return idAmong(CONDITIONS, name);
}

export function kebab(name) {
  return name
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^a-z0-9]+/g, '-');
}
