import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors and spreadsheets save in. Mac Roman is left out, since short Windows lists are mistaken for it. */
const ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp932', 'cp949', 'gb18030', 'big5'],
];

export interface Decoded {
  text: string;
  /** The encoding, if it is not Unicode and so was a guess. */
  guessed?: string;
}

export function decodeText(bytes: Uint8Array): Decoded {
  const detected = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  const encoding = detected.encoding?.toLowerCase().replace('-sig', '') ?? 'utf-8';
  return { text: iconv.decode(bytes, encoding), guessed: /^(utf|ascii)/.test(encoding) ? undefined : encoding };
}
