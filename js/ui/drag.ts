// Dragging a card with a mouse, a pen or a finger. The copy under the pointer is moved directly, not through a render.

const SLOP_PX = 6;

export interface Dragging {
  onStart?(): void;
  onMove?(x: number, y: number): void;
  onDrop(x: number, y: number): void;
  /** Called last, whether the card was dropped or the browser took the gesture for a scroll. */
  onEnd?(): void;
}

/** Call on `pointerdown`. A press that does not move stays a click. */
export function dragCard(down: PointerEvent, root: HTMLElement, dragging: Dragging): void {
  const face = (down.currentTarget as HTMLElement).querySelector(".cs-face");
  if (down.button !== 0 || !down.isPrimary || !face) return;
  const gesture = new AbortController();
  let ghost: HTMLElement | null = null;

  const move = (event: PointerEvent) => {
    if (!ghost) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLOP_PX) return;
      ghost = root.appendChild(
        Object.assign(document.createElement("div"), { className: "cs-ghost", ariaHidden: "true" }),
      );
      ghost.append(face.cloneNode(true));
      dragging.onStart?.();
    }
    const origin = root.getBoundingClientRect();
    ghost.style.translate = `${event.clientX - origin.left}px ${event.clientY - origin.top}px`;
    dragging.onMove?.(event.clientX, event.clientY);
  };
  const finish = (event: PointerEvent) => {
    gesture.abort();
    if (!ghost) return;
    ghost.remove();
    swallowClick();
    if (event.type === "pointerup") dragging.onDrop(event.clientX, event.clientY);
    dragging.onEnd?.();
  };
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) =>
    window.addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), {
      signal: gesture.signal,
      capture: true,
    });
  listen("pointermove", move);
  listen("pointerup", finish);
  listen("pointercancel", finish);
}

/** The browser follows the end of a drag with a click, which means nothing. */
export function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  window.addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => window.removeEventListener("click", swallow, { capture: true }));
}
