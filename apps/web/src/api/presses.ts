/** The longest pause that systems count as a double click. */
const DOUBLE_PRESS_MS = 500;
const SAME_PLACE_PX = 12;
const CONTROLS = 'button, input:is([type=checkbox], [type=radio]), [role=menuitem], [role=option]';
const PRESSING_KEYS = ['Enter', ' ', 'Control', 'Meta'];

let last: { click: MouseEvent; control: Element; wrote: boolean } | undefined;

/** Says that the press just made has begun a write. */
export function noteWrite(): void {
  if (last) last.wrote = true;
}

/**
 * Makes a double press count as one, on every control of every page. Disabling a button would not do:
 * an answer can come between the presses, and the next row can slide under the pointer.
 */
export function ignoreSecondPresses(): void {
  addEventListener('click', onClick, { capture: true });
  addEventListener('input', ({ target }) => target !== last?.control && forget(), { capture: true });
  addEventListener('keydown', ({ key }) => PRESSING_KEYS.includes(key) || forget(), { capture: true });
}

function forget(): void {
  last = undefined;
}

function onClick(click: MouseEvent): void {
  const control = click.target instanceof Element && click.target.closest(CONTROLS);
  if (!control) return;
  const isByPointer = click.detail > 0;
  if (last && follows(last.click, click) && (last.wrote || (isByPointer && control !== last.control))) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    last = { click, control, wrote: false };
  }
}

/** Presses by keyboard all have the same place. */
function follows(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_PRESS_MS && distance < SAME_PLACE_PX;
}
