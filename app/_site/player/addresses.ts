import { z } from 'zod';

/** The page to return to afterwards. It is only ever a path on this site. */
export const returnPath = z
  .string()
  .regex(/^\/(\w[\w/-]{0,80}(\?ver=\w{1,20})?)?$/)
  .optional()
  .catch(undefined);

export const returnForm = z.object({ volta: returnPath });
