// The owner's cookie is sent only under /painel, so this file of Soletra's has its route here.
// biome-ignore lint/plugin: see above
export { correctionsFile as GET } from '@/app/soletra/_panel/corrections';
