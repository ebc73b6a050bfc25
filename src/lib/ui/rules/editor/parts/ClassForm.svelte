<script lang="ts">
  import type { CharacterClass } from '$lib/engine';
  import { hasLevels } from '$lib/rules/packs/faults';
  import type { PartOf } from '$lib/rules/packs/schema';
  import Stepper from '../../../kit/Stepper.svelte';
  import { getBench } from '../bench.svelte';
  import Several from '../fields/Several.svelte';
  import CastingFields from './CastingFields.svelte';
  import LevelTable from './LevelTable.svelte';
  import PeopleFields from './PeopleFields.svelte';

  let { part }: { part: PartOf<'class'> } = $props();

  const bench = getBench();
  const plain = $derived(bench.draft.plain.rulebook);
  const skills = $derived([...bench.rulebook.skills.values()]);

  /** A field is offered only where one of the game's own classes has it, since only then does the game read it. */
  function gameUses(field: keyof CharacterClass): boolean {
    return [...plain.classes.values()].some((each) => each[field] !== undefined);
  }

  function setRatedSkills(ids: string[] = []): void {
    const usual = (id: string): number[] | undefined =>
      [...plain.classes.values()].find((each) => each.skills?.[id])?.skills?.[id];
    part.skills = Object.fromEntries(ids.map((id) => [id, part.skills?.[id] ?? [...(usual(id) ?? [1])]]));
  }
</script>

{#if hasLevels(plain)}
  <Stepper
    label="Hit die"
    min={2}
    max={100}
    step={2}
    format={(sides) => `d${sides}`}
    bind:value={part.hitDie}
  />
  <LevelTable {part} />
  <CastingFields {part} />
{/if}
{#if gameUses('skillPoints')}
  <Stepper
    label="Skill points"
    min={0}
    max={9999}
    format={(points) => (points ? String(points) : 'Usual')}
    value={part.skillPoints ?? 0}
    onchange={(points) => (part.skillPoints = points || undefined)}
  />
{/if}
{#if gameUses('classSkills') || (skills.length > 0 && !gameUses('skillPoints'))}
  <details>
    <summary>Skills</summary>
    {#if gameUses('classSkills')}
      <Several label="The class’s own skills" choices={skills} bind:chosen={part.classSkills} />
    {:else}
      <Several
        label="Each is a column in the table of levels"
        choices={skills}
        bind:chosen={() => Object.keys(part.skills ?? {}), setRatedSkills}
      />
    {/if}
  </details>
{/if}
{#if gameUses('prime')}<Several label="Prime scores" choices={plain.scores} bind:chosen={part.prime} />{/if}
{#if gameUses('kit')}
  <details>
    <summary>Kit</summary><Several
      label="What it starts with"
      choices={[...bench.rulebook.wares.values()]}
      bind:chosen={part.kit}
    />
  </details>
{/if}
<PeopleFields {part} />
