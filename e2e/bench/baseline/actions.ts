'use server';

import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { configuredStore } from '@/lib/store/open';
import { update } from '@/lib/store/update';

export async function addOne(_form: FormData): Promise<void> {
  const id = (await cookies()).get('id')?.value ?? crypto.randomUUID();
  await update(await configuredStore(), id, ['count'], ({ count = '0' }) => ({
    outcome: null,
    write: { fields: { count: String(Number(count) + 1) }, ttlSeconds: 3600 },
  }));
  (await cookies()).set('id', id);
  redirect('/');
}
