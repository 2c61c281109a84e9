// The commands that are not in a hurry are loaded together. Node takes a millisecond for each file, and every
// command that is loaded by itself cuts that code into more files.
export { blameCommand, robustnessCommand, solveCommand, weightsCommand } from './analyse.js';
export { explain } from './explain.js';
export { importFiles } from './import.js';
export { init, printSchema } from './init.js';
export { merge } from './merge.js';
export { rules } from './rules.js';
export { tactics } from './tactics.js';
export { trace } from './trace.js';
export { watch } from './watch.js';
export { workbench } from './workbench.js';
