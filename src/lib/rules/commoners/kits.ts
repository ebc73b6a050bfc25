import { addItem, earnCoins, offered, type Play, type Rule } from '../../engine';
import { giveKit } from '../../games/common/kit';
import { stageDefaults } from '../../games/common/stages';
import { listed } from '../../games/srd35/data/ids';

/** By profession: wares from the shop, with a simple weapon among them, and one thing that the shop lacks. */
const KITS: Record<string, [wares: string, keepsake: string]> = {
  Hunter: ['dagger, shortbow, arrows, padded', 'A few pelts'],
  Farmer: ['scythe, sickle, sack, shovel', 'A laying hen'],
  Woodcutter: ['handaxe, dagger, whetstone, hempen-rope, flint-and-steel', 'A bundle of kindling'],
  Shepherd: ['quarterstaff, sling, bullets, winter-blanket, signal-whistle', 'A round of cheese'],
  Fisher: ['shortspear, dagger, fishing-net, fishhook, basket', 'A string of smoked eels'],
  Smith: ['light-hammer, dagger, artisans-tools, whetstone, leather', 'A bag of nails'],
  Miner: ['light-pick, dagger, lamp, oil, flint-and-steel, hempen-rope', 'A lump of ore'],
  Militiaman: ['shortspear, light-wooden-shield, padded, torch', 'The village’s badge'],
  Acolyte: ['club, wooden-holy-symbol, candle, flint-and-steel', 'A worn prayer book'],
  Scribe: ['dagger, ink, inkpen, parchment, scroll-case, candle', 'A page in a script you cannot read'],
  Cutpurse: ['dagger, sap, thieves-tools, belt-pouch', 'Somebody else’s ring'],
  Minstrel: ['dagger, musical-instrument, tankard', 'A half-finished ballad']
};
const EVERYONE = listed('peasants-outfit, rations, waterskin');

function chooseKit(play: Play): void {
  const options = Object.entries(KITS).map(([name, [wares, keepsake]]) => {
    const goods = offered(listed(wares).flatMap((id) => play.rulebook.wares.get(id) ?? []));
    return { id: name.toLowerCase(), name, hint: goods.map((ware) => ware.name).join(', '), goods, keepsake };
  });
  const { goods, keepsake } = play.choose('profession', 'What has your life been so far?', options);
  giveKit(play, [...goods.map((ware) => ware.id), ...EVERYONE]);
  addItem(play, { name: keepsake });
  earnCoins(play, 'sp', play.roll('3d6', 'Savings, in silver'));
}

export const professionKit: Rule[] = stageDefaults('commoner-start', [
  { stage: 'create.gear', run: chooseKit }
]);
