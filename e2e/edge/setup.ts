import { startWorkerd } from '@/e2e/edge/workerd';

export default async function edgeSetup() {
  const workerd = await startWorkerd();
  process.env.E2E_BASE_URL = workerd.url;
  return workerd.stop;
}
