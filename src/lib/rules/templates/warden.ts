import type { Rulebook } from '../../engine';
import type { Pack } from '../../packs/pack';
import { plainClass } from '../../packs/writing/new-parts';

/** A class on the frame of the game's fighter: frailer and slower to learn, with better saves and a power. */
export function warden(rulebook: Rulebook): Pack {
  const frame = plainClass(rulebook, 'warden', 'Warden');
  const better = (figures: number[]): number[] => {
    // Saves are targets where they fall with the level, and bonuses where they rise.
    const step = (figures.at(-1) ?? 0) < (figures[0] ?? 0) ? -1 : 1;
    return figures.map((figure) => figure + step);
  };
  return {
    id: 'warden',
    name: 'The Warden',
    needs: ['d20-attack', 'classes'],
    text: 'A new class, with its own hit die, saves and XP, and a power to use once a day for each level.',
    parts: [
      {
        ...frame,
        text: 'Keeps the old roads, and those who walk them.',
        hitDie: 6,
        xp: frame.xp?.map((xp) => Math.round(xp * 1.1)),
        saves: Object.fromEntries(
          Object.entries(frame.saves ?? {}).map(([id, figures]) => [id, better(figures)])
        ),
        features: [{ name: 'Ward', text: 'Draw a sign in the air, and blows slide off you.', uses: 'level' }]
      },
      {
        kind: 'move',
        id: 'raise-ward',
        name: 'Raise a ward',
        pinned: true,
        if: 'class.warden',
        steps: [
          { do: 'pay', target: 'uses.ward', amount: '1' },
          { do: 'gain', condition: 'warded' }
        ]
      },
      {
        kind: 'condition',
        id: 'warded',
        name: 'Warded',
        good: true,
        modifiers: [{ to: 'ac', value: 2 }],
        lasts: { amount: '1', unit: 'turns' }
      }
    ]
  };
}
