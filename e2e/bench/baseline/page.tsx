// The benchmark's yardstick: one form and one store read, built in a copy of the project in place of `app`.
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { BUILD_FIELD } from '@/app/_site/guard/post';
import { configuredStore } from '@/lib/store/open';
import { addOne } from './actions';

export default async function Page(): Promise<ReactNode> {
  const { fields } = await (await configuredStore()).read((await cookies()).get('id')?.value ?? 'nobody', [
    'count',
  ]);
  return (
    <main>
      <h1>{fields.count ?? 0}</h1>
      <form action={addOne}>
        <input type="hidden" name={BUILD_FIELD} value={process.env.VARANDA_BUILD} />
        <button type="submit">Add</button>
      </form>
    </main>
  );
}
