// The widget's entry point.
import { render } from "preact";
import { App } from "./App";
import type { Model } from "./kernel/link";
import { Room, RoomContext } from "./room";
import { bringIntoSight, createRoot } from "./ui/root";
import "./styles/table.css";

export default {
  render({ model, el }: { model: Model; el: HTMLElement }) {
    const { root, dispose } = createRoot(el);
    const room = new Room(model, root);
    render(
      <RoomContext.Provider value={room}>
        <App />
      </RoomContext.Provider>,
      root,
    );
    const sighting = bringIntoSight(root);
    return () => {
      sighting.disconnect();
      render(null, root);
      room.dispose();
      dispose();
    };
  },
};
