import { attempt } from '$lib/dice/asking';
import type { Answer } from '$lib/dice/questions';
import { request } from '$lib/engine/core';
import { aidOf } from '$lib/share/gifts';
import type { Change } from '$lib/store/commit';
import { companionsOf } from './company';
import type { Job } from './job';
import type { Runner } from './runner.svelte';

const ELSEWHERE = { id: 'elsewhere', name: 'Someone on another phone', hint: 'They scan a code' };

/**
 * Where a move has something for an ally, asks who that is. For one on this phone it gives the job with their
 * move added, so that both are saved and undone as one. `keep` stores the job while the question is open.
 */
export async function withAlly(
  job: Job,
  changes: Change[],
  runner: Runner,
  keep: (job: Job) => Promise<unknown>
): Promise<Job | undefined> {
  const giver = changes.find(({ entry }) => entry.outcome.aid);
  if (!giver || job.hasAlly) return undefined;
  const { character, entry } = giver;
  const others = (await companionsOf(character.id, [])).filter(
    ({ id }) => !job.moves.some(({ characterId }) => characterId === id)
  );
  if (others.length === 0) return undefined;

  const options = [...others.map(({ id, name, title }) => ({ id, name, hint: title })), ELSEWHERE];
  const heading = { title: entry.outcome.aid?.[0]?.name, name: character.name, lines: entry.lines };
  const answers: Answer[] = changes.flatMap((change) => change.entry.answers);
  const ally = await runner.ask({
    answers,
    attempt(given, answerer) {
      const question = { kind: 'choice' as const, id: 'ally', prompt: 'Which ally?', options };
      const tried = attempt((asker) => asker.ask(question), given.slice(answers.length), answerer);
      return tried.status === 'asking' ? { ...tried, ...heading, answers } : tried;
    },
    keep: () => keep({ ...job, answers })
  });
  if (ally === ELSEWHERE.id) return undefined;
  const handOut = aidOf(character, { ...entry, id: job.id, at: Date.now() });
  const taking = { characterId: ally, request: request('receive', { handOut }) };
  return { ...job, answers, hasAlly: true, moves: [...job.moves, taking] };
}
