/** Next and React otherwise start in one long task, which a tap has to wait for. */
export function startInSteps(): void {
  setTimeout(() => require('react-dom/client'));
  // Next's queue of `beforeInteractive` scripts. It waits a task after each, even an empty one.
  Object.assign(self, { __next_s: [['', { children: '' }]] });
}
