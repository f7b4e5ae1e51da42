/** Runs a task inside each gesture in which a browser lets sound or video start. For iOS, a finger going down is not one. */
export function onActivation(task: () => void, signal?: AbortSignal): void {
  for (const type of ['touchend', 'click', 'keydown']) addEventListener(type, task, { capture: true, signal });
}
