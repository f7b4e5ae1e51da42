import { Check, Copy } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useRef, useState } from 'react';
import { loadServer, useLoaded } from '../api.ts';
import { IconButton } from '../kit/button.tsx';
import { AddressChoice, useOrigin } from './address.tsx';

const Qr = lazy(() => import('../kit/qr.tsx'));

export function Invite({ code }: { code: string }): ReactNode {
  return (
    <Share path={`/t/${code}`} label="Invite link">
      <p className="eyebrow">Table code</p>
      <p className="table-code" translate="no">
        {code}
      </p>
      <p className="muted">Scan it, open the link, or type the code on the home page.</p>
    </Share>
  );
}

/** A link to this server as another device must spell it, with its QR code. */
export function Share({ path, label, children }: { path: string; label: string; children: ReactNode }): ReactNode {
  const { value: server, error } = useLoaded(loadServer);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const url = `${useOrigin(server)}${path}`;
  // Plain HTTP has no clipboard API, and the older command still works there.
  const copy = (): void => {
    field.current?.select();
    setCopied(document.execCommand('copy'));
  };
  return (
    <div className="share">
      <div>{children}</div>
      <Suspense fallback={<div className="qr" />}>
        {server || error ? <Qr url={url} /> : <div className="qr" />}
      </Suspense>
      <div className="share-link">
        <input ref={field} aria-label={label} value={url} readOnly />
        <IconButton icon={copied ? Check : Copy} label={copied ? 'Copied' : 'Copy the link'} onClick={copy} />
      </div>
      <AddressChoice server={server} />
      {server?.loopbackOnly && (
        <p className="share-warning">
          <strong>Only this computer can open the link.</strong> To let phones in, put them on the same Wi-Fi, stop
          Brink and start it again with <code>npm start -- --lan</code> or <code>brink serve --lan</code>. This table
          will still be here.
        </p>
      )}
    </div>
  );
}
