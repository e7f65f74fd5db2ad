import { Fragment } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Game } from "./game/Game";
import { useRoom } from "./room";
import { Setup } from "./setup/Setup";
import { Alerts } from "./ui/Alerts";
import { BinderGone, StillThere } from "./ui/Binder";
import { Workshop } from "./workshop/Workshop";

export function App() {
  const room = useRoom();
  const { root } = room;
  const view = room.view.value;
  const projecting = room.projecting.value;
  useLayoutEffect(() => {
    root.lang = view.language;
    root.dataset.screen = view.screen;
    root.toggleAttribute("data-projecting", projecting);
  });
  useEffect(() => {
    const leave = () => {
      if (!document.fullscreenElement) room.projecting.value = false;
    };
    document.addEventListener("fullscreenchange", leave);
    return () => document.removeEventListener("fullscreenchange", leave);
  }, [room]);
  const opened = view.revision.split(".")[0];
  return (
    <>
      {view.screen === "setup" && <Setup view={view} />}
      {view.screen === "game" && <Game key={opened} view={view} />}
      {view.screen === "workshop" && <Workshop key={opened} view={view} />}
      {room.dialogs.value.length === 0 && <Alerts />}
      {room.dialogs.value.map((dialog, depth) => (
        <Fragment key={depth}>{dialog}</Fragment>
      ))}
      {room.host.binder && <StillThere />}
      {room.host.binder && <BinderGone />}
    </>
  );
}
