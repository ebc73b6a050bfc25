import type { Topic } from '../../packs/pack';

/** The built-in house rules, templates and game settings of each topic, by id. A setting may go by its rule's id. */
const BY_TOPIC: Record<Topic, string> = {
  creation: 'commoner-start traits flaws professions funnel knave',
  classes: `multiclassing npc-levels favoured-class strange-folk promotions warden bx lotfp
    srd35-proficiency srd35-fighter srd35-rage`,
  fighting: `d6-damage stances fighting-styles stunts fumbles manoeuvres weapon-properties crit-chart
    called-shots crossbow-dex natural-twenty breaking-shields exploding-criticals fumble-dice knave.fists`,
  health: 'grit second-chance fatigue bleeding-out sturdy-hit-dice dismemberment stress hunger dcc.healing',
  gear: `breakage goods rations-die item-slots brp.silver bx-load funnel-load lotfp.light-armour
    lotfp.medium-armour lotfp.heavy-armour`,
  magic: `mana-die spell-points spellburn rapid-casting spell-skills ceremonies bx.samurai-list spell-checks
    lotfp.starting-spells srd35-casters`,
  skills: 'new-skills rerolls resistance table-rulings luck-points dcc srd35-defence',
  growth: 'ability-rolls silver-xp pips attribute-drift learning-by-use milestones',
  company: 'drinking robbers sandbox carousing retainers'
};

const TOPIC_OF = new Map(
  Object.entries(BY_TOPIC).flatMap(([topic, ids]) => ids.split(/\s+/).map((id) => [id, topic as Topic]))
);

export function topicOf(id: string): Topic | undefined {
  return TOPIC_OF.get(id);
}
