import { toast } from './toasts.tsx';

/** A browser cuts off what a field has no room for without a word, so this says it, for every field. */
export function tellTextLimits(): void {
  addEventListener('beforeinput', ({ target, data }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) || target.maxLength < 0) return;
    const { value, selectionStart, selectionEnd, maxLength } = target;
    const length = value.length - ((selectionEnd ?? 0) - (selectionStart ?? 0)) + (data?.length ?? 0);
    if (length > maxLength) toast(`There is room for ${maxLength} characters here, so the rest is left off.`);
  });
}
