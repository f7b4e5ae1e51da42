import { Component, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from './kit/button.tsx';

export function Loading({ what = 'Loading' }: { what?: string }): ReactNode {
  return (
    <p className="loading" role="status">
      {what}…
      <progress aria-hidden />
    </p>
  );
}

export function DeadEnd({ message, children }: { message: string; children?: ReactNode }): ReactNode {
  return (
    <main className="dead-end">
      <h1>{message}</h1>
      {children}
      <Link href="/" className="button">
        Back to the games
      </Link>
    </main>
  );
}

export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <main className="dead-end">
        <h1>This page has stopped working.</h1>
        <p>Your game is saved.</p>
        <Button tone="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </main>
    );
  }
}

export function ErrorAlert({ id, error }: { id?: string; error: string | undefined }): ReactNode {
  if (!error) return null;
  return (
    <p id={id} className="error" role="alert">
      {error}
    </p>
  );
}
