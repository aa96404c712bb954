// The benchmark's yardstick: one form and one store read, built in a copy of the project in place of `app`.
import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { configuredStore } from '@/lib/store/open';
import { update } from '@/lib/store/update';

const visitor = async (): Promise<string | undefined> => (await cookies()).get('id')?.value;

async function addOne(_form: FormData): Promise<void> {
  'use server';
  const id = (await visitor()) ?? crypto.randomUUID();
  await update(await configuredStore(), id, ['count'], ({ count = '0' }) => ({
    outcome: null,
    write: { fields: { count: String(Number(count) + 1) }, ttlSeconds: 3600 },
  }));
  (await cookies()).set('id', id);
  redirect('/');
}

export default async function Page(): Promise<ReactNode> {
  const { fields } = await (await configuredStore()).read((await visitor()) ?? 'nobody', ['count']);
  return (
    <main>
      <h1>{fields.count ?? 0}</h1>
      <form action={addOne}>
        <button type="submit">Add</button>
      </form>
    </main>
  );
}
