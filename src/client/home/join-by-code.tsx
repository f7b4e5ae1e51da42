import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { useLocation } from 'wouter';
import { CODE_LENGTH, normaliseCode, SEAT_CODE_LENGTH } from '../../protocol/limits.ts';
import { api, messageOf } from '../api.ts';
import { Button } from '../kit/button.tsx';
import { ErrorAlert } from '../notices.tsx';

/** Takes a table's code, or a badge's, which is that and a seat's. A wrong one stays in the field to be corrected. */
export function JoinByCode(): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  const errorId = useId();
  const join = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const code = normaliseCode(typed);
    if (code.length !== CODE_LENGTH && code.length !== CODE_LENGTH + SEAT_CODE_LENGTH) {
      setError(`A table’s code has ${CODE_LENGTH} letters and digits. Its host can see it.`);
      return;
    }
    const [table, seat] = [code.slice(0, CODE_LENGTH), code.slice(CODE_LENGTH)].map(encodeURIComponent);
    try {
      await api(`/codes/${table}`);
      navigate(`/t/${table}${seat && `#code=${seat}`}`);
    } catch (refusal) {
      setError(messageOf(refusal));
    }
  };
  const type = (text: string): void => {
    setTyped(text);
    setError(undefined);
  };
  return (
    <form className="panel join-code" onSubmit={join}>
      <label className="field">
        <span>Table code</span>
        <input
          value={typed}
          onChange={(event) => type(event.target.value)}
          placeholder={'·'.repeat(CODE_LENGTH)}
          maxLength={2 * (CODE_LENGTH + SEAT_CODE_LENGTH)}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          aria-invalid={error !== undefined}
          aria-describedby={error && errorId}
        />
      </label>
      <Button type="submit" tone="primary">
        Join
      </Button>
      <ErrorAlert id={errorId} error={error} />
    </form>
  );
}
