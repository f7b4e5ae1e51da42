import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import type { Path, Problem } from '../kit/studio.ts';
import { useDesk } from './editing.ts';
import { startsWith } from './shape.ts';

export function problemsWithin(problems: readonly Problem[], path: Path): Problem[] {
  return problems.filter((problem) => startsWith(problem.path, path));
}

export function Problems({ path, deep }: { path: Path; deep?: boolean }): ReactNode {
  const found = problemsWithin(useDesk().problems, path).filter((one) => deep || one.path.length === path.length);
  return <Messages of={found.map(({ message }) => message)} />;
}

export function Messages({ id, of }: { id?: string; of: readonly string[] }): ReactNode {
  if (of.length === 0) return null;
  return (
    <ul id={id} className="plain-list st-problems">
      {[...new Set(of)].map((message) => (
        <li key={message}>
          <TriangleAlert size={15} /> {message}
        </li>
      ))}
    </ul>
  );
}

/** Marks a page or an item that has problems somewhere in it. */
export function ProblemCount({ amount }: { amount: number }): ReactNode {
  if (amount === 0) return null;
  return (
    <span className="st-count">
      {amount}
      <span className="visually-hidden"> to mend</span>
    </span>
  );
}

interface GuardProps {
  /** It tries again when this changes. */
  content: unknown;
  instead: ReactNode;
  children: ReactNode;
}

/** A game's own editor or preview may be unable to show what a file held. */
export class Guard extends Component<GuardProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate({ content }: GuardProps, { failed }: { failed: boolean }): void {
    if (failed && this.state.failed && content !== this.props.content) this.setState({ failed: false });
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.instead : this.props.children;
  }
}
