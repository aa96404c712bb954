import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { CodeForm } from '@/app/_home/code-form';
import { MessagePage } from '@/app/_site/frame/message-page';
import { Fault } from '@/app/_site/frame/parts';
import { guardedPage } from '@/app/_site/server/page';
import { siteStore } from '@/app/_site/server/store';
import { readCode } from '@/lib/share/code';
// biome-ignore lint/plugin: one code field opens both tables and turmas, so this page must tell them apart
import { readRoster } from '@/lib/turma/record';

export const metadata: Metadata = { title: 'Entrar com um código' };

export default guardedPage(async ({ query: { codigo } }) => {
  const code = readCode(codigo ?? '');
  if (code) redirect(`/${(await readRoster(await siteStore(), code)) ? 'turma' : 'mesa'}/${code}`);
  return (
    <MessagePage title="Entrar com um código">
      {codigo !== undefined && <Fault>O código tem 10 letras e números, como ABCDE-12345.</Fault>}
      <CodeForm typed={codigo} />
    </MessagePage>
  );
});
