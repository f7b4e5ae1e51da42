/** A ref for something urgent at the top of a screen, which the player may have scrolled away from. */
export function toTop(element: Element | null): void {
  element?.closest('.cu-body')?.scrollTo(0, 0);
}
