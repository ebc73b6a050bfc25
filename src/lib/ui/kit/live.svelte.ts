import { watch, type News } from '$lib/store/changes';
import type { StoreError } from '$lib/store/errors';

/**
 * A query of the store that follows changes, in any tab. Make it while a component is set up; it also runs
 * again when state that the query reads at once changes. While loading, `value` and `error` are both unset.
 */
export class Live<Value> {
  value = $state.raw<Value>();
  error = $state.raw<StoreError>();
  loaded = $state(false);
  #attempts = $state(0);

  constructor(sources: { name: string }[], query: () => Promise<Value>, ignores?: (news: News) => boolean) {
    $effect(() => {
      void this.#attempts;
      return watch(
        sources.map((source) => source.name),
        query,
        {
          onvalue: (value) => {
            this.value = value;
            this.error = undefined;
            this.loaded = true;
          },
          onerror: (error) => (this.error = error),
          ignores
        }
      );
    });
  }

  retry(): void {
    this.#attempts++;
  }
}
