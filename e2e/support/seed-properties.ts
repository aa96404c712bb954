import fc from 'fast-check';

// A fixed seed makes a failing property fail the same way on every machine.
fc.configureGlobal({ seed: 31 });
