// Node aborts the process if a thread is ended while Piscina requires a large ES module, so this one imports nothing at once.
export default import('./lab-task.ts').then((task) => task.default);
