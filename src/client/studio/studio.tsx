import './studio.css';
import './forms.css';
import { type ReactNode, type SubmitEvent, useCallback, useState } from 'react';
import { Route, Switch } from 'wouter';
import { ApiError, api, loadGames, loadServer, messageOf, useLoaded } from '../api.ts';
import { KeyField } from '../key-field.tsx';
import { Button } from '../kit/button.tsx';
import { writeStored } from '../kit/storage.ts';
import { DeadEnd, ErrorAlert, Loading } from '../notices.tsx';
import { Page } from '../page.tsx';
import { type Address, DraftPage } from './editor.tsx';
import { serverKey } from './loading.ts';
import { StartPage } from './start-page.tsx';

/** Everything under `/studio`. On a server that has a key, it is for those who may make a table. */
export function Studio(): ReactNode {
  const [key, setKey] = useState({ typed: serverKey() });
  const { value, error } = useLoaded(useCallback(async () => ({ key, refusal: await whyRefused(key.typed) }), [key]));
  const enter = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    setKey({ typed: new FormData(event.currentTarget).get('key')?.toString() });
  };
  if (error) return <DeadEnd message={error} />;
  if (!value) return <Loading />;
  if (value.refusal) {
    return (
      <Page>
        <form className="panel stack st-key" onSubmit={enter}>
          <h1>The studio</h1>
          <KeyField />
          <ErrorAlert error={value.key.typed && value.refusal} />
          <Button type="submit" tone="primary">
            Open the studio
          </Button>
        </form>
      </Page>
    );
  }
  return (
    <Switch>
      <Route<Address> path="/studio/:id/:page?/:index?">{(address) => <DraftPage {...address} />}</Route>
      <StartPage />
    </Switch>
  );
}

async function whyRefused(token: string | undefined): Promise<string | undefined> {
  if (!(await loadServer()).asksForKey) return undefined;
  if (!token) return 'This server asks for its key.';
  try {
    await api(`/games/${(await loadGames()).at(-1)?.id}/studio`, { token });
  } catch (error) {
    if (error instanceof ApiError && error.code !== 'offline') return messageOf(error);
    throw error;
  }
  writeStored('server-key', token);
  return undefined;
}
