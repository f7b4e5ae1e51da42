import { z } from 'zod';
import { type ActionSchema, amount, area, backing, id, is, listOf, object, oneOf, text } from '../../fields.ts';

const MOST_PLEDGES = 6;

const terms = object({
  goods: object({ capital: amount, supportCards: amount, events: listOf(id), backing: z.record(backing, amount) }),
  pledges: z
    .array(
      oneOf('type', [
        object({ type: is('contract'), area }),
        object({ type: is('vote'), motion: id }),
        object({ type: is('words'), text }),
      ]),
    )
    .max(MOST_PLEDGES),
});

export const tradeActions: ActionSchema[] = [
  object({ type: is('offer'), to: id, give: terms, want: terms }),
  object({ type: is('withdraw'), offer: id }),
  object({ type: is('answer'), accept: z.boolean() }),
];
