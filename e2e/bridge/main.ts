import { startBridge } from './bridge';

const { env } = await startBridge();
console.log('A throwaway KV is running until you press Ctrl+C. In another terminal:\n');
console.log(`  KV_REST_API_URL=${env.KV_REST_API_URL} KV_REST_API_TOKEN=${env.KV_REST_API_TOKEN} npm start`);
