import { hasCookie } from '@/app/_site/server/session';

/** Whether the browser sends its cookie, which script cannot see for itself. */
export const GET = async (): Promise<Response> => Response.json(await hasCookie());
