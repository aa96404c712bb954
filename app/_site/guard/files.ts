/** Whether a path is a file that is the same for everyone, and so takes no form. */
export const isFile = (path: string): boolean =>
  /^\/(_next\/static\/|previa\/|estilo\/|api\/soletra\/[^/]+\/extras$|[\w-]+\.\w+$)/.test(path);
