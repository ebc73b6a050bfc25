import type { RollTable } from '../../../engine';
import { evenTable } from './list';

/** Rows run from the harmless to the dreadful. */
function encounters(id: string, where: string, texts: string[]): RollTable {
  return evenTable(`sandbox-${id}`, `Encounters: ${where}`, texts, {
    role: 'encounter',
    note: 'The rows grow worse as they go. Near home, roll a d8 in place of the d12.',
    then: ['sandbox-twist']
  });
}

export const encounterTables: RollTable[] = [
  encounters('road', 'road and farmland', [
    'A drover with [[6d10]] geese in little tarred boots, bound for a wedding.',
    '[[2d6]] pilgrims walking backwards, so as not to turn from the shrine.',
    'A pedlar who sells keys, and the addresses separately.',
    'A troupe of [[1d6+2]] players, one corpse short for tonight’s tragedy.',
    'A funeral in a great hurry. The coffin is chained.',
    'A tax farmer with [[2d4]] guards, and a new tax on boots.',
    '[[3d6]] peasants with torches, who have only a rough description.',
    'A champion at a ford, sworn to fight all comers, and longing to be beaten.',
    '[[2d6]] deserters who run a toll gate, and give receipts.',
    'A slave caravan of [[4d6]] with [[1d6+2]] drivers. One captive knows a character’s name.',
    '[[1d4+1]] scarecrows, each a field nearer than it was.',
    'A sorcerer’s black litter, borne by eight dead men. The curtain lifts an inch.'
  ]),
  encounters('steppe', 'steppe', [
    '[[4d10]] wild horses, one still wearing a jewelled saddle.',
    'A herder child on stilts, who has seen everything for ten miles round.',
    'A shaman buried to the neck, on purpose, with [[1d4+1]] days to go.',
    'A town on wagons, [[2d6*10]] strong. It is market day.',
    'An envoy with a bride, a dowry and no idea where the groom’s tribe has gone.',
    '[[2d6]] riders, who must either feast a stranger or rob one, and are voting.',
    '[[1d6+1]] flightless birds, taller than a rider, with beaks like axes.',
    'A grass fire, and everything that lives here running ahead of it.',
    '[[3d4]] hyenas that laugh in the voices of those they have eaten.',
    'A barrow king and [[2d4]] dead horsemen, riding the bounds of a lost realm.',
    'A woolly rhinoceros, stuck with the spears of three generations.',
    'A thundercloud on legs of lightning, grazing.'
  ]),
  encounters('forest', 'forest', [
    '[[1d4+1]] charcoal burners, who will not say the forest’s name while in it.',
    'A white hind with a collar. It reads “Not yet”.',
    'A honey-hunter stuck up a tree, above a patient bear.',
    'An old woman gathering sticks, all of them exactly the same length.',
    '[[2d6]] outlaws, who rob the rich and have been meaning to do the rest.',
    'A boar the size of a cart, with a hero’s sword rusted into its hump.',
    '[[2d4]] wolves, led by a naked, grey-haired duke.',
    '[[3d6]] ape-men in the branches, wearing the helmets of a lost legion.',
    '[[1d4+1]] spiders, whose webs are woven to look like the path going on.',
    'A hanging tree, whose [[1d6+1]] fruit call out for news and a leg down.',
    'A serpent that the party has been walking beside for some time.',
    'The antlered huntsman, with [[2d6]] red-eared hounds. He gives an hour’s start.'
  ]),
  encounters('mountains', 'mountains', [
    '[[3d6]] goats, and a goatherd who speaks only in whistles.',
    'A monk carrying one brick to the summit, as he has [[2d100+100]] times before.',
    'A salt caravan of [[2d6]] yaks, on a ledge that is wide enough for one party.',
    'A prospector, snow-blind, with a nugget like a fist and no way back to the rest.',
    '[[2d4]] clansfolk in a feud, who need to know whose bread the party last ate.',
    'A frozen courier, pointing. The letter is still in time, just.',
    '[[2d6]] brigands under a poised boulder, selling safe passage.',
    'A snow leopard that takes the last in line, once each day.',
    '[[1d4+1]] white apes, who tend a shrine and want something to put on it.',
    '[[1d6+1]] vulture-women, who ask politely who is weakest.',
    'A giant, mending the mountain, who takes the party for loose stones.',
    'A dragon, old and nearly blind, that knows every coin it has lost by smell.'
  ]),
  encounters('desert', 'desert', [
    'A camel with full waterskins, and an empty pair of boots in the stirrups.',
    'A saint on a pillar, who trades prophecies for gossip.',
    'A caravan of [[4d6]] camels, carrying ice to a queen, and late.',
    '[[2d4]] veiled riders, who own the only well and price it by the story.',
    'A mirage of a city, from which one real person is walking.',
    '[[1d6+2]] tomb-robbers, hurrying to put something back.',
    '[[2d6]] jackals, and one that walks upright when it thinks nobody is looking.',
    'A sandstorm, [[2d6]] hours long, which leaves a stairway bare.',
    '[[1d3+1]] scorpions as big as ponies, with howdahs, and no riders.',
    'A lost army of [[5d10]] dry men, who ask the way to a city long fallen.',
    'A sphinx who has run out of riddles, and demands a new one.',
    'A pillar of smokeless fire, just let out, and undecided about gratitude.'
  ]),
  encounters('marsh', 'marsh', [
    'An eel-wife in a coracle, who sells directions by the yard.',
    '[[2d6]] herons, standing in a ring round something that they are trying.',
    'A village on stilts, wading slowly to its summer ground.',
    '[[1d4+1]] runaways, breathing through reeds. The hounds are an hour behind.',
    'A lantern that leads to firm ground twice, to earn trust for the third time.',
    '[[2d6]] frog-folk, carrying their god to deeper water. It is heavy, and leaks.',
    'A cloud of fever-gnats in the shape of someone dear.',
    '[[3d6]] leeches as long as an arm, dropping from the trees.',
    'A crocodile with gold earrings, used to being worshipped at about this hour.',
    '[[1d6+1]] tanned bog-dead, nooses still on, who want to know if the harvest came.',
    'A hag who is washing a shirt just like a character’s, and cannot get the blood out.',
    'The island that they camped on, opening the first of its [[1d4+4]] pairs of eyes.'
  ]),
  encounters('sea', 'coast and sea', [
    '[[2d6]] dolphins, trying hard to turn the ship round.',
    'A castaway on a door, who will not leave it, or let it be opened.',
    '[[1d6+1]] pearl divers, one more than went down.',
    'A grain ship, low in the water, whose crew all stand well away from the hatch.',
    'A royal galley that is pressing rowers, and is [[1d4+1]] short.',
    'Wreckers’ lights, and [[3d6]] wreckers, who are also the only rescue.',
    '[[1d4+1]] sirens, hoarse, who will pay in sunken gold for new songs.',
    'A pirate with [[4d6+10]] hands, and a mutiny planned for the next fight.',
    '[[2d6]] fish-men, up the anchor rope, to collect what a grandfather promised.',
    'A meadow of weed with [[2d4]] hulks in it, and smoke from one galley stove.',
    'A drowned temple, rising with the ebb, its bell already ringing.',
    'An arm as thick as the mast, feeling along the deck for one thing in particular.'
  ]),
  encounters('city', 'city', [
    '[[2d4]] urchins, who offer to guard the party’s things from themselves.',
    'A seller of small gods, two for a silver, one of which is real.',
    'A procession of [[5d10]] flagellants, between the party and wherever it is going.',
    'A stranger who presses a warm parcel on a character, and is gone.',
    'A drunk noble with [[1d4+1]] friends, shopping for a duel.',
    '[[1d6+2]] watchmen, one arrest short of going home.',
    'A sacred ape, which may take what it likes. It likes a character’s weapon.',
    'A cutpurse, who is putting something into the purse.',
    'A riot over the chariot races. Which colour is the party for?',
    '[[2d4]] cultists in ordinary clothes, all blinking together.',
    'An assassin, who apologises, and asks whether they would care to outbid the client.',
    'The tyrant, in a poor disguise, asking what people think of the tyrant.'
  ]),
  encounters('underworld', 'ruins and underworld', [
    '[[3d6]] blind white crickets, which fall silent when something worse is near.',
    'The last of another expedition, with [[1d4+1]] candles and a great many rules.',
    'A bronze servant, still laying the table.',
    '[[1d4+2]] rival delvers, who propose to split everything, starting with the party.',
    '[[4d6]] rats, carrying a smaller rat on a litter.',
    '[[2d4]] pale descendants of the builders, who think that the surface is a heresy.',
    'A ghost who wants its bones moved a few feet, away from its brother’s.',
    'A ceiling that drips, and then lets go.',
    '[[1d6+1]] ghouls at dinner, with napkins, glad of fresh conversation.',
    '[[2d6]] skeleton guards. The password is written in the next room.',
    'A serpent-priest, just woken, who asks which of the apes is in charge now.',
    'The thing that all this was built to keep in. It is looking for the way out, too.'
  ]),
  evenTable('sandbox-twist', 'Encounters: and also', [
    'It is just as it seems.',
    'It is just as it seems, and in the way.',
    'The weather, or the light, is about to fail.',
    'Someone here is hurt, and hiding it.',
    'Something worse is [[1d6+1]] turns behind.',
    'The party is mistaken for someone else.',
    'A third party is watching, and will report.',
    'The ground is treacherous, for both sides.',
    'Something that the party lost, or seeks, is in plain view.',
    'It will happen again tomorrow, in the same place, exactly alike.'
  ])
];
