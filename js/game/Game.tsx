import { computed } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useRoom } from "../room";
import { SaveWarning } from "../ui/Alerts";
import type { GameView } from "../view";
import { Board } from "./Board";
import { Camera } from "./camera";
import { Dock } from "./Dock";
import { news } from "./news";
import { PlayContext } from "./play";
import { Side } from "./Side";
import { TopBar } from "./TopBar";
import { TurnBar } from "./TurnBar";
import { Turn } from "./turn";

/** Long enough to see the last move before the robot answers it. */
const ROBOT_PAUSE_MS = 900;

export function Game({ view }: { view: GameView }) {
  const room = useRoom();
  const [turn, camera] = useMemo(() => {
    // On the way to another screen, the last view of the game stands in.
    let last = view;
    const game = computed(() => {
      if (room.view.value.screen === "game") last = room.view.value;
      return last;
    });
    return [new Turn(room, game), new Camera()] as const;
  }, [room]);
  useLayoutEffect(() => turn.watch(), [turn]);

  const robotPlays = view.turn !== null && view.seats[view.turn]?.robot && room.dialogs.value.length === 0;
  useEffect(() => {
    const timer = robotPlays ? setTimeout(() => room.tell("robot", {}), ROBOT_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [room, robotPlays, view.revision]);

  const play = useMemo(() => ({ room, view, turn, camera }), [room, view, turn, camera]);
  const onKeyDown = (event: KeyboardEvent) => event.key === "Escape" && turn.select(null);
  return (
    <PlayContext.Provider value={play}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Escape is heard for the controls inside */}
      <div class="cs-game" data-turns={view.turns} onKeyDown={onKeyDown}>
        <TopBar />
        <SaveWarning />
        <Dock />
        <Board />
        <TurnBar />
        <Side />
        <p class="cs-unseen" aria-live="polite" data-announcement>
          {news(room, view)}{" "}
          {view.turn === null ? room.t("turn.over") : room.t("turn.of", { name: view.seats[view.turn]?.name ?? "" })}
        </p>
      </div>
    </PlayContext.Provider>
  );
}
