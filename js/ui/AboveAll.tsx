import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { RoomContext, useRoom } from "../room";
import { createRoot } from "./root";

/**
 * For a dialog that opens by itself. JupyterLab hides the cells that are out of sight, and a modal dialog inside one
 * would freeze the page without being seen.
 */
export function AboveAll({ children }: { children: ComponentChildren }) {
  const room = useRoom();
  const { root, dispose } = useMemo(() => createRoot(document.body), []);
  useLayoutEffect(() => {
    root.lang = room.language.peek();
    root.dataset.aboveAll = "";
    render(<RoomContext.Provider value={room}>{children}</RoomContext.Provider>, root);
  });
  useLayoutEffect(
    () => () => {
      render(null, root);
      dispose();
    },
    [root, dispose],
  );
  return null;
}
