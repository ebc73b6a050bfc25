import { redirect } from '@sveltejs/kit';
import { newId } from '$lib/store/ids';
import { address } from '$lib/ui/kit/address';

/** A new table has its id in the address from the start, though it is not stored until its first change. */
export function load({ url }: { url: URL }): void {
  if (!url.searchParams.has('id')) redirect(307, address('tables/edit/', { id: newId(), new: 'yes' }));
}
