import { expect, test } from 'vitest';
import { deadlineAfter } from './schedule.ts';

const after = (schedule, start) => new Date(deadlineAfter(schedule, Date.parse(start))).toISOString().slice(0, 16);
const LONDON = { at: '20:00', zone: 'Europe/London' };

test('hours a turn are hours, whatever the calendar does', () => {
  expect(after({ hours: 24 }, '2030-03-30T20:00Z')).toBe('2030-03-31T20:00');
});

test('a turn runs to the first deadline that is about a day away', () => {
  expect(after(LONDON, '2030-01-07T20:00:00.050Z')).toBe('2030-01-08T20:00');
  expect(after(LONDON, '2030-01-07T09:00Z')).toBe('2030-01-08T20:00');
  expect(after(LONDON, '2030-01-07T23:00Z')).toBe('2030-01-09T20:00');
});

test('the deadline keeps its local time into summer time and out of it', () => {
  // Britain's clocks change on the last Sundays of March and October, and Sydney's go back on the first of April.
  expect(after(LONDON, '2030-03-30T20:00:01Z')).toBe('2030-03-31T19:00');
  expect(after(LONDON, '2030-10-26T19:00:01Z')).toBe('2030-10-27T20:00');
  expect(after({ at: '08:00', zone: 'Australia/Sydney' }, '2030-04-05T21:00Z')).toBe('2030-04-06T22:00');
});

test('a time that is skipped falls an hour later, and one that comes twice falls once', () => {
  const night = { at: '02:30', zone: 'America/New_York' };
  expect(after(night, '2030-03-09T07:30Z')).toBe('2030-03-10T07:30');
  const twice = { ...night, at: '01:30' };
  expect(after(twice, '2030-11-02T05:30Z')).toBe('2030-11-03T05:30');
  expect(after(twice, '2030-11-03T05:30Z')).toBe('2030-11-04T06:30');
});

test('chosen days are those of the zone', () => {
  // Monday and Thursday mornings in Auckland are Sunday and Wednesday evenings at Greenwich.
  const lessons = { at: '09:00', zone: 'Pacific/Auckland', days: [1, 4] };
  expect(after(lessons, '2030-01-06T20:00Z')).toBe('2030-01-09T20:00');
  expect(after(lessons, '2030-01-09T20:00Z')).toBe('2030-01-13T20:00');
});
