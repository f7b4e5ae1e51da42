import type { Move } from './played.ts';

type Person = Move['person'];

/** Who put each point of relief on a sheet that a whole team edits. The last to be added is the first to be taken off. */
export class ReliefShares {
  #points: Person[] = [];
  /** Whoever took the autopilot's suggestion, whose amount no move tells. */
  #suggestedTo: Person;

  follow({ person, action }: Move): void {
    if (action.type === 'suggest' || action.type === 'clear') {
      this.#points = [];
      this.#suggestedTo = action.type === 'suggest' ? person : undefined;
    } else if (action.type === 'fill') this.#set(action.sheet.relief, person);
    else if (action.type === 'edit' && action.edit.field === 'relief') this.#set(action.edit.amount, person);
    else if (action.type === 'step' && action.step.field === 'relief')
      this.#set(this.#points.length + action.step.by, person);
  }

  /** One for each point that the sheet gave in the end. */
  givers(amount: number): Person[] {
    return Array.from({ length: amount }, (_, point) =>
      point < this.#points.length ? this.#points[point] : this.#suggestedTo,
    );
  }

  #set(amount: number, person: Person): void {
    this.#points = this.#points.slice(0, Math.max(0, amount));
    while (this.#points.length < amount) this.#points.push(person);
  }
}
